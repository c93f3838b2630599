#include "studio/model/studio.hpp"

#include "desk/studio_bench.hpp"
#include "hosts/desk/desk.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/link.hpp"
#include "studio/model/hitbox_handles.hpp"

namespace hitlab {
namespace {

TEST_CASE("the studio ranks every fit with a cost, and then rests") {
    StudioBench bench;
    bench.rest();
    for (std::size_t kind = 0; kind < fit_names.size(); ++kind) {
        CHECK(bench.studio.fit(static_cast<FitKind>(kind)));
        CHECK(bench.studio.cost(static_cast<FitKind>(kind)) > 0.0);
    }
    CHECK(bench.fit().part == Part{Box{6, 8}, {{5, 8}}});
}

TEST_CASE("a hitbox serves the union or the intersection of its frames") {
    StudioBench bench;
    bench.change([](HitboxRule& rule) {
        rule = {.frames = {"0", "2"}, .kind = FitKind::box, .combine = Combine::any};
    });
    CHECK(bench.fit().part == Part{Box{8, 8}, {{6, 8}}});
    bench.change([](HitboxRule& rule) { rule.combine = Combine::all; });
    CHECK(bench.fit().part == Part{Box{4, 8}, {{6, 8}}});
    const std::vector<FrameFits> fits = bench.batch({0, 1, 2, 3});
    for (const int frame : {0, 1, 2, 3}) CHECK(fits.at(frame).hitboxes.size() == (frame % 2 == 0 ? 1 : 0));
}

TEST_CASE("a change by hand is measured at once, exported, and undone as one gesture") {
    StudioBench bench;
    SpriteStudio& studio = bench.studio;
    const Part fitted = bench.fit().part;
    const Handle corner = hitbox_handles(fitted, 0).at(1);
    for (const double x : {9.0, 10.0}) adjust(studio, dragged(fitted, corner, {x, 11}).value_or(fitted));
    const Fit adjusted = studio.fit().value_or(Fit{});
    CHECK(adjusted.part == Part{Box{8, 7}, {{6, 7.5}}});
    CHECK(adjusted.error.false_area == 14);
    CHECK(adjusted.error.missed_area == 6);
    const std::vector<FrameFits> fits = bench.batch({0, 1});
    CHECK(fits.at(0).hitboxes.at(0).fit.part == adjusted.part);
    CHECK(fits.at(1).hitboxes.at(0).fit.error.wrong() == 0);
    studio.undo();
    CHECK_FALSE(studio.batch());
    CHECK(bench.fit().part == fitted);
    studio.redo();
    CHECK(bench.fit().part == adjusted.part);
}

TEST_CASE("handles never leave a polygon crossed or a box inside out") {
    const Part square{Polygon{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}, {}}, {}};
    const std::vector<Handle> handles = hitbox_handles(square, 0);
    CHECK_FALSE(dragged(square, handles.at(1), {12, 4}));
    CHECK(std::get<Polygon>(dragged(square, handles.at(5), {4, -3}).value_or(square).shape).points.size() == 5);
    const Part triangle = without(square, handles.at(1)).value_or(square);
    CHECK_FALSE(without(triangle, hitbox_handles(triangle, 0).at(1)));
    const Part box{Box{4, 4}, {{2, 2}}};
    CHECK(dragged(box, hitbox_handles(box, 0).at(1), {-9, 4}) == Part{Box{1, 4}, {{0.5, 2}}});
    CHECK(dragged(box, hitbox_handles(box, 3).back(), {9, 2}).value_or(box).pose.angle == 90);
}

TEST_CASE("an atlas and its image may come together or one after the other, and slices become hitboxes") {
    const OpenedFile image{"strip.png", strip(2)};
    const OpenedFile text{"hero.json", strip_atlas};
    using Drops = std::vector<std::vector<OpenedFile>>;
    for (const Drops& drops : {Drops{{image, text}}, Drops{{image}, {text}}, Drops{{text}, {image}}}) {
        Bench bench;
        SpriteStudio& studio = bench.studio;
        for (const std::vector<OpenedFile>& files : drops) bench.open_art(files);
        CHECK(bench.message().empty());
        CHECK(studio.sheet().frames.at(1).name == "b");
        studio.select(1);
        CHECK(bench.host.shelf().entries().size() == 1);
        CHECK(studio.frame() == 1);
        CHECK(studio.fit().value_or(Fit{}).error.missed_area == 24);
    }
}

TEST_CASE("several images are frames in the order of their numbers") {
    StudioBench bench;
    bench.open_art({{"walk10.png", strip(1)}, {"walk2.png", strip(1)}});
    CHECK(bench.studio.sheet().frames.at(0).name == "walk2.png");
}

TEST_CASE("a damaged file is refused by name, and the work stays") {
    StudioBench bench;
    const Project before = bench.studio.project();
    bench.open_art({{"art/torn.png", strip(1).substr(0, 40)}});
    CHECK(bench.said("torn.png: the PNG image is damaged"));
    CHECK(bench.studio.project() == before);
}

TEST_CASE("the trial plays the frames, with each one's hitbox on its pixels, and can be shared") {
    StudioBench bench;
    const std::vector<int> frames{1, 3};
    const std::vector<FrameFits> fits = bench.batch(frames);
    const Scene scene = trial_scene(sprite_body(bench.studio.document(), frames, fits, bench.studio.batch_art()));
    Warnings warnings;
    CHECK(read_link(write_link(scene), warnings));
    REQUIRE_FALSE(bench.app.open(scene));
    CHECK(scene.detection.mode == Mode::hitbox);
    for (const double left : {3, 5, 3}) {
        const Subject subject = bench.app.simulation().body(0).subject;
        REQUIRE(subject.hitbox != nullptr);
        CHECK(bounds({subject.hitbox, subject.body.pose}) == bounds(subject.body));
        CHECK(std::abs(bounds(subject.body).min.x - (scene.world.x / 2 - 8 + left)) < 1e-9);
        bench.app.step(6);
    }
}

TEST_CASE("a scene's sprite comes back into the studio with its hitboxes, and takes new ones where it stands") {
    StudioBench bench;
    const Part moved{Box{4, 4}, {{6, 9}}};
    adjust(bench.studio, moved);
    bench.batch({0, 1, 2, 3});
    deliver(bench.app, bench.studio, Destination::new_body);
    CHECK(bench.app.scene().detection.mode == Mode::hitbox);

    REQUIRE_FALSE(bench.app.load(bench.app.link()));
    // Someone else has the scene, but not the project.
    bench.host.shelf().discard(bench.studio.shelf_key());
    bench.studio = SpriteStudio(bench.host);
    enter_studio(bench.app, bench.studio);
    bench.rest();
    REQUIRE(bench.studio.plan().frames.size() == 4);
    CHECK(bench.fit().part == moved);
    CHECK(usual_destination(bench.app, bench.studio) == Destination::trial);
    bench.app.select({2});
    CHECK(usual_destination(bench.app, bench.studio) == Destination::selected_body);

    Body expected = bench.app.scene().bodies.at(2);
    expected.hitboxes.at(0).part = {Box{6, 8}, {{-3, 0}}};
    refit(bench.studio);
    bench.batch({0, 1, 2, 3});
    deliver(bench.app, bench.studio, Destination::selected_body);
    CHECK(bench.app.scene().bodies.at(2) == expected);
}

TEST_CASE("built-in art goes through the studio and stays built in") {
    InlineJobs jobs;
    for (const BuiltinArt& builtin : builtin_art()) {
        const Opening opening = opening_of(sprite_of(builtin.art), builtin.name);
        const StudioDocument document =
            document_of(opening, decode_sheet(request_for(opening), [](double, const auto&) { return true; }));
        const std::vector<int> frames = playable_frames(document);
        const Sprite sprite =
            std::get<Sprite>(sprite_body(document, frames, {}, SceneArt().of(document, frames, jobs)).shape);
        CHECK(find_builtin_art(*sprite.art) == &builtin);
        CHECK(*sprite.art->masks.back() == *builtin.art->masks.back());
    }
}

}  // namespace
}  // namespace hitlab
