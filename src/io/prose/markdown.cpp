#include "io/prose/markdown.hpp"

#include <md4c.h>
#include <optional>

#include "io/text/json_writer.hpp"

namespace hitlab {
namespace {

using Kind = Prose::Kind;

/// What lies deeper gives its words to the element above, so that no text can make the walks recurse without end.
constexpr std::size_t deepest = 12;

class Builder {
public:
    /// Without a node, the children go to the element above.
    void enter(std::optional<Prose> node) {
        opened_.push_back(node && open_.size() < deepest);
        if (node && opened_.back()) open_.push_back(std::move(*node));
    }

    void leave() {
        const bool opened = opened_.back();
        opened_.pop_back();
        if (!opened) return;
        Prose done = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(done));
    }

    void add(std::string_view words) {
        std::vector<Prose>& children = open_.back().children;
        if (children.empty() || children.back().kind != Kind::text) children.emplace_back();
        children.back().text += words;
    }

    std::vector<Prose> take() { return std::move(open_.front().children); }

private:
    std::vector<Prose> open_{1};
    std::vector<bool> opened_;
};

Builder& builder(void* user) { return *static_cast<Builder*>(user); }

int enter_block(MD_BLOCKTYPE type, void* detail, void* user) {
    std::optional<Prose> node;
    if (type == MD_BLOCK_P || type == MD_BLOCK_H) node = {Kind::paragraph};
    if (type == MD_BLOCK_CODE) node = {Kind::code_block};
    if (type == MD_BLOCK_UL) node = {Kind::bullets};
    if (type == MD_BLOCK_OL) node = {Kind::numbers, std::to_string(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start)};
    if (type == MD_BLOCK_LI) node = {Kind::item};
    builder(user).enter(std::move(node));
    if (type == MD_BLOCK_H) builder(user).enter(Prose{Kind::strong});
    return 0;
}

int leave_block(MD_BLOCKTYPE type, void* /*detail*/, void* user) {
    if (type == MD_BLOCK_H) builder(user).leave();
    builder(user).leave();
    return 0;
}

int enter_span(MD_SPANTYPE type, void* detail, void* user) {
    std::optional<Prose> node;
    if (type == MD_SPAN_EM) node = {Kind::emphasis};
    if (type == MD_SPAN_STRONG) node = {Kind::strong};
    if (type == MD_SPAN_CODE) node = {Kind::code};
    if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE& href = static_cast<MD_SPAN_A_DETAIL*>(detail)->href;
        const std::string_view address{href.text, href.size};
        if (address.starts_with("https://") || address.starts_with("http://"))
            node = {Kind::link, std::string(address)};
    }
    builder(user).enter(std::move(node));
    return 0;
}

int leave_span(MD_SPANTYPE /*type*/, void* /*detail*/, void* user) {
    builder(user).leave();
    return 0;
}

int add_text(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* user) {
    builder(user).add(type == MD_TEXT_NULLCHAR ? "\ufffd" : std::string_view{text, size});
    return 0;
}

void write(JsonWriter& out, const std::vector<Prose>& nodes) {
    for (const Prose& node : nodes) {
        if (node.kind == Kind::text) {
            out.text(node.text);
            continue;
        }
        out.begin_list().text(prose_tags[static_cast<std::size_t>(node.kind)]).text(node.text);
        write(out, node.children);
        out.end_list();
    }
}

}  // namespace

std::vector<Prose> read_markdown(std::string_view markdown) {
    const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_PERMISSIVEURLAUTOLINKS,
                           .enter_block = enter_block,
                           .leave_block = leave_block,
                           .enter_span = enter_span,
                           .leave_span = leave_span,
                           .text = add_text};
    Builder built;
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &built);
    return built.take();
}

std::string prose_json(const std::vector<Prose>& blocks) {
    JsonWriter out;
    write(out.begin_list(), blocks);
    return out.end_list().take();
}

}  // namespace hitlab
