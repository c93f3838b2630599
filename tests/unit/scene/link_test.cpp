#include "io/scene/link.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/math/random.hpp"
#include "core/scene/art.hpp"
#include "core/text/format.hpp"
#include "helpers.hpp"
#include "io/image/codec.hpp"
#include "io/scene/format/silhouette.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/limits.hpp"
#include "io/text/bytes.hpp"

using namespace hitlab;
using Catch::Matchers::ContainsSubstring;

namespace {

Result<Scene> opened(const std::string& link) {
    Warnings warnings;
    return read_source(link, warnings);
}

/// A sound link around any text, built as the docs describe.
std::string link_of(const std::string& json) {
    const std::string data = encode_base64(compress(json), Base64::url);
    return fmt::format("#v1.{}.{}{:08x}", data.size() + 8, data, crc32(data));
}

std::string wrapped(std::string text, std::size_t width, const std::string& gap) {
    for (std::size_t at = width; at < text.size(); at += width + gap.size()) text.insert(at, gap);
    return text;
}

std::string percent_encoded(const std::string& text) {
    std::string encoded;
    for (const char c : text) encoded += fmt::format("%{:02X}", c);
    return encoded;
}

}  // namespace

TEST_CASE("every lesson makes a link that fits in a chat message") {
    for (const Lesson& lesson : lessons()) {
        CAPTURE(lesson.name);
        const Scene scene = *load_lesson(lesson.name);
        const std::string link = write_link(scene);
        CHECK(link.size() < 1500);
        CHECK(write_scene(*opened(link)) == write_scene(scene));
        CHECK_FALSE(has_imported_art(scene));
    }
}

TEST_CASE("version 1 links keep their content") {
    for (const std::string name : {"everything", "silhouettes", "moment"}) {
        const Result<Scene> scene = opened(fixture("v1/" + name + ".link"));
        REQUIRE(message_of(scene).empty());
        CHECK(write_scene(*scene) == write_scene(scene_of(fixture("v1/" + name + ".json"))));
    }
}

TEST_CASE("links survive chat and mail") {
    const Scene scene = *load_lesson("rain");
    for (const std::string& fragment : {write_link(scene), std::string{"#lesson=rain"}}) {
        const std::string link = "https://example.com/hitlab/?x=1" + fragment;
        std::vector<std::string> forms{
            fragment,
            fragment.substr(1),
            "  " + link + " \n",
            "<" + link + ">",
            link + ".",
            "(" + link + "),",
            "Issue #4, see " + link + " and tell me",
            "[this](" + link + ")",
            "\"" + link + "\"",
            link + "&embed=1",
            percent_encoded(link),
            percent_encoded(percent_encoded(link)),
            "<" + link + "|a scene>",
            link + "\n\nBest wishes",
            link + "\r\nBest wishes",
        };
        for (const char* gap : {"\n", "\r\n", " \r\n  ", "\n> > ", "=\r\n", "%0D%0A", "\u200b"}) {
            for (const std::size_t width : {1, 7, 33, 38, 72}) forms.push_back(wrapped(link, width, gap));
        }
        for (const std::string& form : forms) {
            CAPTURE(form);
            const Result<Scene> read = opened(form);
            CAPTURE(message_of(read));
            REQUIRE(read);
            CHECK(*read == scene);
        }
    }
}

TEST_CASE("a scene or a link may be pasted with Markdown's fences") {
    Scene scene;
    scene.notes = "as in https://example.com/#lesson=rain";
    for (const std::string& text : {write_scene(scene), write_link(scene)}) {
        const Result<Scene> read = opened("```\n" + text + "\n```\n");
        CHECK((read && *read == scene));
    }
}

TEST_CASE("a link that is cut off anywhere says so") {
    const std::string link = "https://example.com/" + write_link(*load_lesson("circles"));
    for (std::size_t length = link.find('#'); length < link.size(); ++length) {
        for (const char* after : {"", "...", "…", ">"}) {
            CAPTURE(length, after);
            REQUIRE_THAT(message_of(opened(link.substr(0, length) + after)), ContainsSubstring("cut off"));
        }
    }
}

TEST_CASE("a change to any character of the data is noticed") {
    const std::string link = write_link(*load_lesson("circles"));
    for (std::size_t at = link.rfind('.') + 1; at < link.size(); ++at) {
        std::string changed = link;
        changed[at] = link[at] == 'A' ? 'B' : 'A';
        REQUIRE_THAT(message_of(opened(changed)), ContainsSubstring("damaged"));
    }
    std::string foreign = link;
    foreign[100] = '!';
    CHECK_THAT(message_of(opened(foreign)), ContainsSubstring("damaged"));
}

TEST_CASE("a newer link says so, whatever follows its mark") {
    CHECK_THAT(message_of(opened("#v2.10.abc")), ContainsSubstring("version 2, from a newer hitlab"));
    CHECK_THAT(message_of(opened("https://example.com/#v12=?")), ContainsSubstring("newer"));
    CHECK_THAT(message_of(opened("#lesson=rainbow\nBye")), ContainsSubstring(R"(unknown lesson "rainbow")"));
    CHECK_THAT(message_of(opened("#lesson=rian")), ContainsSubstring(R"(did you mean "rain"?)"));
    CHECK_THAT(message_of(opened("https://example.com/#top")), ContainsSubstring("is not hitlab's"));
}

TEST_CASE("a link reaches no file") {
    const std::string json = with_shape(R"({"type": "sprite", "image": "src/io/scene/art/ship.png"})");
    int reads = 0;
    const FileReader files = [&](const std::string& path) {
        ++reads;
        return read_file(path);
    };
    Warnings warnings;
    CHECK_THAT(message_of(read_source(link_of(json), warnings, files)), ContainsSubstring("none can be reached"));
    CHECK_FALSE(load_source(link_of(json), warnings));
    CHECK(reads == 0);
    CHECK(read_source(json, warnings, files));
}

TEST_CASE("a small link cannot ask for much") {
    const auto refusal = [](const std::string& json) {
        const std::string link = link_of(json);
        CHECK(link.size() < 20'000);
        return message_of(opened(link));
    };
    CHECK_THAT(refusal(std::string(limits::link.bytes + 1, ' ')), ContainsSubstring("too large a scene"));
    CHECK_THAT(refusal("[" + std::string(300'000, '\n') + "x"), ContainsSubstring("without a new text or number"));
    CHECK_THAT(refusal(with_shape(R"({"type": "sprite", "size": [8192, 8192], "silhouette": "AA"})")),
               ContainsSubstring("too many pixels"));

    Mask stripes(2000, 100);
    for (int i = 0; i < 2000 * 100; i += 2) stripes.set(i % 2000, i / 2000);
    const std::string sprites = R"({"sprites": {"s": {"size": [2000, 100], "silhouette": ")" +
                                pack_silhouettes(Masks{std::make_shared<const Mask>(stripes)}) + "\"}}, ";
    const std::string user = R"({"shape": {"type": "sprite", "use": "s"}})";
    CHECK(refusal(sprites + R"("bodies": [)" + repeated(user, 1000) + "]}").empty());
    CHECK_THAT(
        refusal(sprites + with_shape(R"({"type": "compound", "parts": [)" + repeated(user, 1000) + "]}").substr(1)),
        ContainsSubstring("too many vertices, parts and runs"));
}

TEST_CASE("a link of the user's own may be as large as a file") {
    const std::string link = link_of(R"({"bodies": [], "padding": ")" + std::string(limits::link.bytes, ' ') + "\"}");
    Warnings warnings;
    CHECK_FALSE(read_link(link, warnings));
    CHECK(read_link(link, warnings, limits::file));
}

TEST_CASE("silhouettes keep every frame's mask in a far shorter link") {
    Image sheet = (*std::get<Sprite>(load_lesson("bouncing")->bodies[0].shape).art->image);
    sheet.at(20, 20) = clear_color;
    const std::shared_ptr<const SpriteArt> art = *make_art(encode_png(sheet), {}, 4, 3);
    Scene scene;
    scene.bodies = {Body{sprite_of(art, 7)}, Body{sprite_of(art, 0)}};
    REQUIRE(has_imported_art(scene));
    CHECK(write_link(scene).size() > comfortable_link_length);
    CHECK(std::get<Sprite>(opened(write_link(scene))->bodies[1].shape).art->file == art->file);

    const std::string link = write_link(scene, LinkArt::silhouettes);
    CHECK(link.size() < 500);
    const Sprite read = std::get<Sprite>(opened(link)->bodies[0].shape);
    CHECK(read.frame == 7);
    REQUIRE(read.art->masks.size() == 12);
    for (int frame = 0; frame < 12; ++frame) CHECK(*read.art->masks[frame] == *art->masks[frame]);
}

TEST_CASE("any mask survives packing") {
    Random random(3);
    for (const int width : {1, 2, 63, 64, 65, 128, 200}) {
        for (const double share : {0.0, 0.1, 0.5, 0.9, 1.0}) {
            Mask mask(width, 9);
            for (int i = 0; i < width * 9; ++i) mask.set(i % width, i / width, random.unit() < share);
            const std::string text = pack_silhouettes(Masks{std::make_shared<const Mask>(mask)});
            CHECK(*unpack_silhouettes(text, width, 9, 1).value_or(Masks{}).at(0) == mask);
            CHECK_FALSE(unpack_silhouettes(text, width, 8, 1));
            CHECK_FALSE(unpack_silhouettes(text, width, 9, 2));
        }
    }
}
