// Works the sprite studio at random, while art comes and goes and its jobs take their time.
// Usage: test_studio_monkey [FIRST_SEED SEEDS ACTIONS]
#include "gui/kit/typing.hpp"
#include "hands.hpp"
#include "io/image/codec.hpp"
#include "io/scene/source.hpp"

namespace hitlab {
namespace {

constexpr const char* atlas = R"({"frames": {
    "walk0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "pivot": {"x": 0.25, "y": 1}},
    "walk1": {"frame": {"x": 8, "y": 0, "w": 6, "h": 8}}, "hit": {"frame": {"x": 4, "y": 0, "w": 9, "h": 5}}},
    "meta": {"image": "a.png", "frameTags": [{"name": "walk", "from": 0, "to": 1}],
    "slices": [{"name": "hurt", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 1, "w": 3, "h": 3}}]}]}})";

class StudioMonkey : Hands {
public:
    explicit StudioMonkey(std::uint64_t seed) : Hands(seed) {
        tab_ = std::make_unique<Tab>(storage_);
        drop({{"a.png", any_strip()}});
    }

    void act() {
        const int kind = random_.whole(0, 99);
        if (kind < 60) {
            press_a_control(kind < 14);
        } else if (kind < 72) {
            drag();
        } else if (kind < 90) {
            press_a_key();
        } else if (kind < 95) {
            drop_something();
        } else if (kind < 97) {
            check_build();
        } else {
            kind < 99 ? resize() : check_reload();
        }
        if (random_.whole(0, 2) > 0) tab_->host.idle.run();
        tab_->frame(0.05);
        storage_.answer();
        if (!studio().in_view) enter_studio(tab_->app, studio());
        check_file();
    }

    int builds = 0;
    int reloads = 0;

private:
    SpriteStudio& studio() { return tab_->desk.studio; }

    /// Frames of 8 x 8 pixels with a block in each, or now and then nothing.
    std::string any_strip() {
        Image image = clear_image(8 * random_.whole(2, 4), 8);
        for (int left = 0; left < image.width; left += 8) {
            const int width = random_.whole(0, 6);
            for (int i = 0; i < width * 5; ++i) image.at(left + 1 + i % width, 2 + i / width) = {250, 90, 20};
        }
        return encode_png(image);
    }

    void rest() {
        studio().playing = false;
        for (int frames = 0; frames == 0 || studio().busy(); ++frames) {
            require(frames < 2000, "the studio does not come to rest");
            storage_.answer();
            tab_->host.idle.run();
            studio().update(0.1);
        }
        storage_.answer();
    }

    void drop(std::vector<OpenedFile> files) {
        log_.push_back("drop " + files.front().name);
        tab_->desk.open_files(std::move(files));
    }

    void drop_something() {
        const int kind = random_.whole(0, 7);
        if (kind == 0) return drop({{"hero.json", atlas}});
        if (kind == 1) return drop({{"b.png", any_strip()}, {"c.png", any_strip()}});
        if (kind == 2) return drop({{"hero.aseprite", *read_file("tests/fixtures/project-v1/hero.aseprite")}});
        if (kind == 3) return drop({{"p.json", *read_file("tests/fixtures/project-v1/hero.hitlab.json")}});
        drop({{"a.png", any_strip()}});
    }

    void drag() {
        std::vector<ui::WidgetBox> places = ui::listed_widgets();
        std::erase_if(places, [](const ui::WidgetBox& each) {
            return !each.label.starts_with("Handle") && each.label != "Sprite";
        });
        if (places.empty()) return;
        const Vec2 from = any_of(places).box.center();
        drag_between(from, from + any_point({{-150, -150}, {150, 150}}));
    }

    /// Whatever was typed or dragged, the project's file opens again.
    void check_file() {
        if (studio().empty()) return;
        const std::string text = write_project(studio().project());
        ArtFiles packed;
        Warnings warnings;
        const Result<Project> project = read_project(text, packed, warnings);
        require(project && write_project(*project) == text, "the project does not open as it is",
                text + (project ? "" : project.error().message));
    }

    /// The studio exports what a build from nothing does.
    void check_build() {
        log_.emplace_back("build");
        studio().cancel_batch();
        rest();
        if (studio().empty() || studio().sheet().frames.size() > 40) return;
        studio().start_batch(all_frames(studio().sheet()));
        rest();
        const Project& project = studio().project();
        const FileReader read = [&](const std::string& path) -> Result<std::string> {
            const auto* file = find_file(*studio().document().files, path);
            return file != nullptr ? Result(*file->second) : Error{"it is not kept"};
        };
        Warnings warnings;
        const Result<Sheet> opened = open_art(project.art, read, warnings);
        require(bool{opened}, "the art does not open", opened ? "" : opened.error().message);
        const auto sheet = std::make_shared<const Sheet>(*opened);
        const std::vector<HitboxPlan> plans = plans_of(project, *sheet, FrameFinder(*sheet), warnings);
        FitCache cache(sheet, project.cutout);
        std::vector<FrameFits> fits;
        for (const int frame : all_frames(*sheet)) fits.push_back(cache.fit_frame(plans, frame));
        const ExportRule rule{any_of(exporters()), "out/a"};
        const std::vector<FrameFits> own = studio().batch().value_or(SpriteStudio::Batch{}).fits;
        const std::string built = export_text(project, rule, *sheet, fits, warnings);
        const std::string exported = export_text(project, rule, studio().sheet(), own, warnings);
        require(built == exported, "a build gives other bytes", write_project(project) + built + exported);
        studio().cancel_batch();
        ++builds;
    }

    void check_reload() {
        log_.emplace_back("reload");
        ui::enter_pending();
        tab_->frame();
        studio().cancel_batch();
        rest();
        const std::string key = studio().shelf_key();
        if (tab_->host.shelf().find(key) == nullptr) return;
        const std::string text = write_project(studio().project(), *studio().document().files);
        tab_.reset();
        tab_ = std::make_unique<Tab>(storage_);
        storage_.answer();
        tab_->desk.open_shelved(key);
        storage_.answer();
        rest();
        require(!studio().empty() && write_project(studio().project(), *studio().document().files) == text,
                "a reload gives another project", text);
        ++reloads;
    }
};

}  // namespace
}  // namespace hitlab

int main(int count, char** arguments) {
    return hitlab::run_seeds({arguments + 1, arguments + count}, 3, [](long seed, long actions) {
        hitlab::StudioMonkey monkey(seed);
        for (long i = 0; i < actions; ++i) monkey.act();
        std::printf("seed %ld: %ld actions, %d builds, %d reloads\n", seed, actions, monkey.builds, monkey.reloads);
        return monkey.builds > 0;
    });
}
