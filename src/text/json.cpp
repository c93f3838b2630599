#include "text/json.hpp"

#include "text/format.hpp"
#include "text/json_tape.hpp"
#include "text/json_writer.hpp"
#include "text/names.hpp"

namespace hitlab {

Json::Kind Json::kind() const {
    return tape_ != nullptr ? static_cast<Kind>(tape_->nodes[index_].kind) : Kind::missing;
}

bool Json::flag() const { return is(Kind::flag) && tape_->nodes[index_].number != 0; }

double Json::number() const { return is(Kind::number) ? tape_->nodes[index_].number : 0; }

std::string_view Json::text() const { return is(Kind::text) ? tape_->text(tape_->nodes[index_].extent) : ""; }

std::string_view Json::key() const {
    return tape_ != nullptr ? tape_->text(tape_->keys[tape_->nodes[index_].key]) : "";
}

std::size_t Json::size() const { return kind() >= Kind::list ? tape_->nodes[index_].extent.size : 0; }

Json Json::after() const { return {tape_, kind() >= Kind::list ? tape_->nodes[index_].extent.at : index_ + 1}; }

Json::Iterator Json::begin() const { return Iterator{{tape_, index_ + 1}}; }

Json::Iterator Json::end() const { return Iterator{after()}; }

Json Json::operator[](std::string_view name) const {
    Json found;
    if (!is(Kind::object)) return found;
    for (const Json member : *this) {
        if (same_name(member.key(), name)) found = member;
    }
    return found;
}

std::string Json::place() const {
    if (tape_ == nullptr || index_ == 0) return {};
    std::string path;
    for (Json outer{tape_, 0}; outer != *this;) {
        Json inner = *outer.begin();
        std::size_t count = 0;
        for (; inner.after().index_ <= index_; ++count) inner = inner.after();
        const std::string quoted = in_quotes(inner.key());
        if (outer.is(Kind::list)) {
            path += format("[%zu]", count);
        } else {
            path += (path.empty() ? "" : ".") + quoted.substr(1, quoted.size() - 2);
        }
        outer = inner;
    }
    const bool on_one_line = tape_->nodes.back().line == 1;
    return on_one_line ? path : format("line %u, %s", tape_->nodes[index_].line, path.c_str());
}

Error Json::error(std::string_view cause) const {
    const std::string where = place();
    return {(where.empty() ? "" : where + ": ") + std::string{cause}};
}

std::string Json::describe() const {
    switch (kind()) {
        case Kind::missing: return "nothing";
        case Kind::null: return "null";
        case Kind::flag: return flag() ? "true" : "false";
        case Kind::number: return json_number(number());
        case Kind::text: return in_quotes(text());
        case Kind::list: return "a list of " + grouped(static_cast<long long>(size()));
        case Kind::object: return "an object";
    }
    return {};
}

}  // namespace hitlab
