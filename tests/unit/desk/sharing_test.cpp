#include "playground/model/sharing.hpp"

#include "core/math/random.hpp"
#include "core/scene/art.hpp"
#include "desk/bench.hpp"
#include "io/image/codec.hpp"
#include "io/scene/link.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/new_shapes.hpp"

namespace hitlab {
namespace {

/// A disc of noise: its picture does not compress, and its silhouette does.
Sprite noisy_disc() {
    Random random(1);
    Image picture = clear_image(48, 48);
    for (int i = 0; i < 48 * 48; ++i) {
        const std::uint64_t bits = random.next();
        const Color color{static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8), 0};
        const int row = i / 48;
        if (length({i % 48 - 23.5, row - 23.5}) < 22) picture.pixels[i] = color;
    }
    return sprite_of(*make_art(encode_png(picture), {}));
}

}  // namespace

TEST_CASE("a shared moment opens paused at the same state, with the same selection and step") {
    for (const bool disturbed : {false, true}) {
        Bench bench;
        bench.app.step(30);
        if (disturbed) bench.app.place("Move", 1, {{350, 280}}, {{1, 1}});
        bench.app.step(50);
        bench.app.select({1, 0});
        bench.app.set_bookmark({"gjk", 3});
        bench.app.frame({{100, 100}, {500, 400}});
        const Sharing sharing = share_moment(bench.app);
        CHECK(sharing.scene.moment->state.has_value() == disturbed);

        Bench other(sharing.link);
        other.app.step(0);
        CHECK_FALSE(other.app.playing());
        CHECK(other.app.simulation().tick() == 80);
        CHECK(other.app.simulation().hash() == bench.app.simulation().hash());
        CHECK(other.app.selection() == std::vector<BodyId>{1, 0});
        CHECK(other.app.bookmark().step == 3);
        CHECK(other.app.framed() == bench.app.framed());
        CHECK_FALSE(Bench(share_scene(other.app).link).app.scene().moment);
    }
}

TEST_CASE("large art is shared as silhouettes, which run the same") {
    Bench bench;
    add_sprite(bench.app, noisy_disc());
    move_body(bench.app, 2, {280, 310});
    const Sharing sharing = share_scene(bench.app);
    CHECK(sharing.silhouettes);
    CHECK(sharing.link.size() <= comfortable_link_length);
    CHECK(sharing.long_link.size() > comfortable_link_length);

    bench.app.reset();
    bench.app.step(40);
    REQUIRE(bench.app.simulation().hits() == 1);
    for (const std::string& link : {sharing.link, sharing.long_link}) {
        Bench other(link);
        other.app.step(40);
        CHECK(other.app.simulation().hash() == bench.app.simulation().hash());
    }
}

TEST_CASE("a title stays text in the snippet") {
    const std::string snippet = embed_snippet("https://example.org/#v1.3.abc", "\"><script>'&",
                                              {.transport = false, .mode = true, .edit = true});
    CHECK(snippet.starts_with(R"(<iframe src="https://example.org/?embed=mode,edit#v1.3.abc" )"
                              R"(title="&quot;&gt;&lt;script&gt;&#39;&amp;" )"));
}

TEST_CASE("a title makes a harmless file name") {
    CHECK(file_stem({.title = "../My <first> Scene?"}) == "my-first-scene");
    CHECK(file_stem({.title = "***"}) == "scene");

    Bench bench;
    save_scene(bench.app);
    CHECK(bench.host.saved.name == "scene.json");
    CHECK(Bench(bench.host.saved.bytes).app.scene() == bench.app.scene());
}

}  // namespace hitlab
