#include "hosts/page/browser_storage.hpp"

#include "hosts/page/page.hpp"
#include "io/text/json.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab {

std::string BrowserStorage::whereabouts() const {
    return "These are kept in this browser only, and it may clear them. A link or a file lasts.";
}

void BrowserStorage::ask(const char* method, std::string_view text, std::string_view bytes,
                         std::function<void(Reply)> done) {
    waiting_[++requests_] = std::move(done);
    tell_script(method, text, bytes, requests_);
}

void BrowserStorage::deliver(int request, Reply reply) {
    if (const auto waiting = waiting_.extract(request)) waiting.mapped()(std::move(reply));
}

void BrowserStorage::list(std::function<void(Result<std::vector<Item>>)> done) {
    ask("listShelf", {}, {}, [done = std::move(done)](const Reply& reply) {
        const Result<JsonDocument> document = reply ? parse_json(reply->value_or("")) : reply.error();
        if (!document) return done(document.error());
        std::vector<Item> items;
        for (const Json item : document->root()) items.push_back({std::string(item.key()), std::string(item.text())});
        done(std::move(items));
    });
}

void BrowserStorage::read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) {
    ask("readShelf", key, {}, std::move(done));
}

void BrowserStorage::change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                            std::function<void(std::optional<Error>)> done) {
    JsonWriter out;
    out.begin_object();
    if (added) out.key("key").text(added->key).key("card").text(added->card);
    out.key("removed").begin_list();
    for (const std::string& key : removed) out.text(key);
    ask("changeShelf", out.end_list().end_object().take(), added ? std::string_view(added->text) : "",
        [done = std::move(done)](const Reply& reply) { done(reply ? std::nullopt : std::optional(reply.error())); });
}

}  // namespace hitlab
