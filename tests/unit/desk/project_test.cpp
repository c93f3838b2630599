#include "desk/studio_bench.hpp"
#include "playground/model/my_work.hpp"
#include "studio/model/duel.hpp"

namespace hitlab {
namespace {

const Part by_hand{Box{4, 4}, {{6, 9}}};

std::string summary_of(const ArtChanges* changes) {
    std::string text;
    for (const FrameChange& change : changes != nullptr ? changes->frames : std::vector<FrameChange>{})
        text += change.key + "~+->"[static_cast<int>(change.kind)];
    return text;
}

TEST_CASE("no setting, grid or new art drops a rule or a shape that was made by hand") {
    StudioBench bench;
    SpriteStudio& studio = bench.studio;
    bench.change([](HitboxRule& rule) { rule.frames = {"1-3"}; });
    studio.show_frame(3);
    adjust(studio, by_hand);
    bench.change([](HitboxRule& rule) { rule.settings.vertices = 5; });
    bench.change([](HitboxRule& rule) { rule.kind = FitKind::circle; });
    Warnings warnings;
    REQUIRE_FALSE(studio.cut({32, 16}, warnings));
    CHECK(studio.document().strays.size() == 1);
    REQUIRE_FALSE(studio.cut({16, 16}, warnings));
    const Project before = studio.project();

    bench.open_art({{"strip.png", strip(3, 1)}});
    CHECK(summary_of(studio.changes()) == "1~3-");
    bench.open_art({{"strip.png", strip(5, 1)}});
    CHECK(summary_of(studio.changes()) == "3+4+");
    CHECK(studio.project() == before);
    CHECK(studio.plan().frames == std::vector{1, 2, 3});
    CHECK(bench.fit().part == by_hand);
    CHECK(bench.host.shelf().entries().size() == 1);
    studio.undo();
    CHECK(studio.sheet().frames.size() == 3);
}

/// A frame for each letter, whose picture is a dot that the letter places.
std::string frames_of(std::string_view letters) {
    Image image = clear_image(16 * static_cast<int>(letters.size()), 16);
    for (int i = 0; i < std::ssize(letters); ++i) image.at(16 * i + letters[i] % 16, letters[i] / 16) = {250, 90, 20};
    return encode_png(image);
}

TEST_CASE("shapes stay with their pictures when frames are put in, taken out or reordered") {
    // `shapes` is, for each new frame, the old one whose shape it has.
    struct Case {
        std::string_view before, now, changes, shapes;
    };
    for (const Case& each : {Case{"abc", "axbc", "1+2>3>", "0.12"}, Case{"abc", "ac", "1>1-", "02"},
                             Case{"abc", "xaBc", "0+1>2~3>", ".012"}, Case{"abc", "xaBC", "0+1>2~3~", ".012"},
                             Case{"abcba", "xabcba", "0+1>2>3>4>5>", ".01234"}, Case{"abc", "cba", "0>2>", "210"},
                             Case{"aa", "aaa", "2+", "01."}, Case{"abc", "ABC", "0~1~2~", "012"}}) {
        CAPTURE(each.before, each.now);
        StudioBench bench;
        SpriteStudio& studio = bench.studio;
        bench.open_art({{"strip.png", frames_of(each.before)}});
        bench.change([&](HitboxRule& rule) {
            rule.frames.clear();
            for (int i = 0; i < std::ssize(each.before); ++i) {
                rule.frames.push_back(std::to_string(i));
                rule.drawn[rule.frames.back()] = {Box{1, 1}, {{i + 0.0, 0}}};
            }
        });
        const Project before = studio.project();
        bench.open_art({{"strip.png", frames_of(each.now)}});
        CHECK(summary_of(studio.changes()) == each.changes);
        std::string shapes(each.now.size(), '.');
        for (const int frame : studio.plan().frames)
            shapes[frame] = static_cast<char>('0' + studio.plan().drawn.at(frame).pose.position.x);
        CHECK(shapes == each.shapes);
        CHECK(studio.rule().drawn.size() == each.before.size());
        studio.undo();
        CHECK(studio.project() == before);
    }
}

TEST_CASE("other art is a new project and leaves the last on the shelf, and either guess can be put right") {
    StudioBench bench;
    SpriteStudio& studio = bench.studio;
    adjust(studio, by_hand);
    bench.open_art({{"strip_v2.png", strip(4, 2)}});
    CHECK(studio.rule().drawn.empty());
    CHECK(bench.host.shelf().entries().size() == 2);

    studio.guess_otherwise();
    bench.rest();
    CHECK(summary_of(studio.changes()) == "2~");
    CHECK(studio.project().art.paths == std::vector<std::string>{"strip_v2.png"});
    CHECK(studio.rule().drawn.at("0") == by_hand);
    CHECK(bench.host.shelf().entries().size() == 1);

    studio.guess_otherwise();
    bench.rest();
    CHECK(studio.rule().drawn.empty());
    bench.desk.open_shelved(bench.host.shelf().entries().at(1).key);
    CHECK(bench.fit().part == by_hand);
    CHECK(studio.project().art.paths == std::vector<std::string>{"strip.png"});
}

TEST_CASE("a project opens from its file with its art, before it or inside it") {
    StudioBench bench;
    adjust(bench.studio, by_hand);
    keep_export(bench.studio, {exporters().back(), "out/a.py", {.mirror = true}});
    const Project project = bench.studio.project();
    bench.studio.save_project(false);
    const OpenedFile plain = bench.host.saved;
    bench.studio.save_project(true);
    const OpenedFile image{"strip.png", strip(4)};
    using Drops = std::vector<std::vector<OpenedFile>>;
    for (const Drops& drops :
         {Drops{{image, plain}}, Drops{{plain}, {image}}, Drops{{image}, {plain}}, Drops{{bench.host.saved}}}) {
        Bench other;
        for (const std::vector<OpenedFile>& files : drops) {
            REQUIRE_FALSE(other.desk.open_files(files));
            other.studio.update(0);
        }
        CHECK(other.message().empty());
        CHECK(write_project(other.studio.project()) == write_project(project));
        CHECK(other.studio.project() == project);
        CHECK(other.studio.title() == "strip");
    }
}

TEST_CASE("an atlas takes the picture that comes with it, and not an earlier one") {
    for (const char* name : {"hero.png", "other.png"}) {
        StudioBench bench;
        bench.open_art({{"hero.json", strip_atlas}, {name, strip(2, 0)}});
        CHECK(bench.studio.mask()->count() == 49);
        bench.forget();
        enter_studio(bench.app, bench.studio);
        bench.rest();
        CHECK(bench.studio.mask()->count() == 49);
    }
}

TEST_CASE("a renamed project goes on as one document") {
    StudioBench bench;
    bench.desk.flush();
    rename_on_shelf(bench.app, bench.studio.shelf_key(), "Hero");
    adjust(bench.studio, by_hand);
    bench.rest();
    REQUIRE(bench.host.shelf().entries().size() == 1);
    CHECK(bench.host.shelf().entries().front().card.title == "Hero");
}

TEST_CASE("a trial has every frame, shares the art, and leads back to the whole project") {
    StudioBench bench;
    bench.open_art({{"hero.json", strip_atlas}, {"strip.png", strip(2)}});
    bench.studio.select(1);
    const Project project = bench.studio.project();
    std::vector<std::shared_ptr<const SpriteArt>> arts;
    for (int trial = 0; trial < 2; ++trial) {
        prepare_delivery(bench.studio);
        bench.rest();
        deliver(bench.app, bench.studio, Destination::trial);
        arts.push_back(std::get<Sprite>(bench.app.scene().bodies.at(0).shape).art);
    }
    CHECK(arts[0] == arts[1]);
    CHECK(arts[0]->masks.size() == 2);

    REQUIRE_FALSE(bench.app.load(bench.app.link()));
    bench.open_art({{"else.png", strip(1)}});
    bench.forget();
    enter_studio(bench.app, bench.studio);
    bench.rest();
    CHECK(bench.studio.project() == project);
    CHECK(bench.studio.sheet().frames.at(1).name == "b");
}

TEST_CASE("a grid goes into a scene as the image that it is") {
    StudioBench bench;
    bench.batch({0, 1, 2, 3});
    CHECK(bench.studio.batch_art()->image.get() == &bench.studio.sheet().frames.front().page->image);
}

TEST_CASE("two hand-made shapes on one frame are both exported") {
    StudioBench bench;
    adjust(bench.studio, by_hand);
    add_hitbox(bench.studio, Purpose::hurt);
    bench.change([](HitboxRule& rule) { rule.kind = FitKind::box; });
    adjust(bench.studio, {Box{2, 2}, {{3, 3}}});
    CHECK(bench.batch({0}).at(0).hitboxes.size() == 2);
}

TEST_CASE("advice that was left for one image is given for the next") {
    Bench bench;
    const std::string opaque = encode_png({4, 4, std::vector<Color>(16, {0, 0, 255})});
    for (const char* name : {"a.png", "b.png"}) {
        bench.open_art({{name, opaque}});
        CHECK(bench.studio.advice().cutout);
        bench.studio.dismiss_advice();
        bench.studio.update(0);
        CHECK_FALSE(bench.studio.advice().cutout);
    }
}

TEST_CASE("an attack is scored in its region alone, and is copied onward") {
    StudioBench bench;
    SpriteStudio& studio = bench.studio;
    studio.show_frame(1);
    add_hitbox(studio, Purpose::attack);
    CHECK(studio.plan().frames == std::vector{1});
    CHECK(bench.fit().part == Part{Box{2, 8}, {{8, 8}}});
    CHECK(bench.fit().error.wrong() == 0);
    set_drawn(studio, true);
    adjust(studio, {Box{4, 2}, {{8, 8}}});
    CHECK(bench.fit().error.missed_area == 0);
    CHECK(bench.fit().error.false_area == 2);
    copy_to_following(studio);
    CHECK(studio.plan().frames == std::vector{1, 2});
    adjust(studio, by_hand);
    const std::vector<FrameFits> fits = bench.batch({1, 2});
    CHECK(fits.at(0).hitboxes.at(1).fit.part == Part{Box{4, 2}, {{8, 8}}});
    CHECK(fits.at(1).hitboxes.at(1).fit.part == by_hand);
}

TEST_CASE("each frame's reach is the distance at which its attack stops hitting") {
    StudioBench bench;
    bench.open_art({{"foe.png", strip(1)}});
    bench.change([](HitboxRule& rule) { rule.shape = Part{Box{2, 4}, {{13, 6}}}; });
    bench.desk.flush();
    const std::string foe = bench.studio.shelf_key();
    bench.desk.open_shelved(bench.host.shelf().entries().back().key);
    bench.rest();
    bench.studio.show_frame(3);
    adjust(bench.studio, {Box{8, 2}, {{12, 11}}});
    Duel duel;
    duel.choose_opponent(bench.studio, foe);
    duel.distance = 7;
    for (int i = 0; i == 0 || duel.busy(); ++i) {
        bench.studio.update(0);
        duel.update(bench.studio);
    }
    // The blocks end 0, 1 and 2 px before the origin, and the foe's box 6 px before its own. The last passes under it.
    REQUIRE(duel.reaches().size() == 4);
    for (const int frame : {0, 1, 2}) {
        CHECK(std::abs(duel.reaches()[frame].distance.value_or(0) - (6 + frame)) < 1e-6);
        CHECK(duel.reaches()[frame].hits == (frame == 2));
    }
    CHECK_FALSE(duel.reaches()[3].distance);
}

}  // namespace
}  // namespace hitlab
