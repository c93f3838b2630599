// Works the real panels at random, and holds them to what must always be so.
// Usage: test_monkey [FIRST_SEED SEEDS ACTIONS]
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <set>

#include "core/text/format.hpp"
#include "gui/kit/typing.hpp"
#include "hands.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/lessons.hpp"
#include "playground/model/my_work.hpp"

namespace hitlab {
namespace {

constexpr std::size_t most_bodies = 150;
constexpr std::int64_t most_ticks = 1500;
/// So that a seed does the same on a slow machine.
constexpr double endless_seconds = 1e9;

/// Without what is only shown.
std::string text_of(Scene scene) {
    scene.view = {
        .hint = scene.view.hint, .pair = scene.view.pair, .controls = scene.view.controls, .figure = scene.view.figure};
    return write_scene(scene);
}

/// All that the screen says of a tick.
std::string told_by(const App& app) {
    std::string told = std::to_string(app.simulation().hash());
    for (const Judgement& judgement : app.timeline().judgements()) {
        told += fmt::format(" {}-{}:{}{}", judgement.pair.a, judgement.pair.b, static_cast<int>(judgement.verdict),
                            judgement.tunnelled ? "t" : "");
    }
    const std::optional<ui::SelectedPair> pair = ui::selected_pair(app);
    if (pair) told += fmt::format(" pair {}-{} ", pair->ids.a, pair->ids.b);
    if (pair && pair->present() && pair->can_meet()) told += pair->tested().card(false).spoken();
    return told;
}

class Monkey : Hands {
public:
    explicit Monkey(std::uint64_t seed) : Hands(seed) { reload(); }

    void act() {
        App& before = tab_->app;
        const bool at_rest = !before.playing() && !before.timeline().seeking() && !ImGui::IsAnyItemActive();
        const std::string text = text_of(before.scene());
        const std::uint64_t hash = before.simulation().hash();
        const std::int64_t tick = before.simulation().tick();
        const Revision* const place = &before.history().current();
        const Revision revision = *place;
        in_use_ = {before.shelf_key()};
        by_hand_ = ui::in_dialog();

        const int kind = random_.whole(0, 99);
        kind < 97 ? use_the_screen(kind) : kind < 99 ? open_something() : reload();
        tab_->frame();
        storage_.answer();
        keep_it_light();

        App& app = tab_->app;
        const Revision* earlier = app.history().earlier();
        const bool one_step =
            kind < 97 && earlier == place && earlier->scene == revision.scene && app.history().later() == nullptr;
        if (at_rest && one_step && !app.playing() && app.simulation().tick() == tick) check_undo(text, hash);
        if (random_.whole(0, 9) == 0) check_redo();
        if (random_.whole(0, 5) == 0) check_link();
        check_shelf();
    }

    int undos = 0;
    int links = 0;
    [[nodiscard]] std::size_t documents() const { return storage_.items.size(); }

private:
    /// Mostly on a body or a handle.
    Vec2 stage_point() {
        const App& app = tab_->app;
        const std::vector<Handle> handles = handles_of(app);
        const int bodies = static_cast<int>(app.simulation().body_count());
        const int kind = random_.whole(0, 3);
        if (kind == 0 && !handles.empty()) return app.camera().to_window(any_of(handles).at);
        if (kind == 3 || bodies == 0) return any_point(app.camera().viewport);
        return app.camera().to_window(app.simulation().body(random_.whole(0, bodies - 1)).subject.body.pose.position);
    }

    void drag() {
        const Vec2 from = stage_point();
        const Vec2 to = random_.whole(0, 1) == 0 ? stage_point() : from + any_point({{-90, -90}, {90, 90}});
        drag_between(from, to);
    }

    void use_the_screen(int kind) {
        ImGuiIO& io = ImGui::GetIO();
        if (kind < 42) return press_a_control(kind < 9);
        if (kind < 54) return drag();
        if (kind < 74) return press_a_key();
        if (kind < 82) {
            log_.emplace_back("click on the stage");
            tab_->click(stage_point());
        } else if (kind < 90) {
            log_.emplace_back("ticks");
            tab_->move(stage_point());
            const int ticks = random_.whole(1, 40);
            tab_->app.scene().check ? tab_->desk.check.write({std::to_string(log_.size())}) : tab_->app.step(ticks);
            tab_->frame(0.3);
        } else if (kind < 95) {
            log_.emplace_back("wheel");
            tab_->move({io.DisplaySize.x - 20, io.DisplaySize.y - 120});
            io.AddMouseWheelEvent(0, static_cast<float>(random_.whole(-8, 6)));
        } else if (kind < 96) {
            resize();
        } else {
            storage_.full = !storage_.full && random_.whole(0, 2) == 0;
            log_.emplace_back(storage_.full ? "storage full" : "storage free");
        }
    }

    void finish_typing() {
        ui::enter_pending();
        tab_->frame();
        tab_->app.flush();
    }

    void open_something() {
        finish_typing();
        const std::vector<Shelf::Entry>& entries = tab_->host.shelf().entries();
        if (random_.whole(0, 4) == 0) {
            log_.emplace_back("open a check");
            tab_->desk.check.open();
        } else if (entries.empty() || random_.whole(0, 1) == 0) {
            const std::string_view lesson = any_of(lessons()).name;
            log_.push_back("open " + std::string(lesson));
            tab_->app.load(lesson == "swarm" ? "bullet" : lesson);
        } else {
            log_.emplace_back("open from the shelf");
            tab_->desk.open_shelved(std::string(any_of(entries).key));
        }
    }

    void reload() {
        log_.emplace_back("reload");
        if (tab_) {
            finish_typing();
            check_shelf();
            // What a full storage refused goes with the tab, as the user was told.
            std::erase_if(kept_, [&](const auto& document) { return !tab_->host.shelf().stored(document.first); });
        }
        tab_.reset();
        tab_ = std::make_unique<Tab>(storage_);
        tab_->app.set_patience(endless_seconds);
        if (random_.whole(0, 2) > 0) tab_->host.preferences().set(Preferences::controls, "all");
        tab_->app.load("welcome");
        tab_->frame();
        storage_.answer();
        open_something();
    }

    void keep_it_light() {
        App& app = tab_->app;
        tab_->desk.studio.in_view &= random_.whole(0, 2) > 0;
        if (app.timeline().destination().value_or(0) > app.timeline().last_tick() + Timeline::look_ahead)
            app.seek(app.simulation().tick());
        for (int i = 0; i < 60 && app.timeline().seeking(); ++i) app.timeline().continue_seek(1);
        if (app.timeline().seeking()) app.seek(app.simulation().tick());
        app.step(0);
        const Vec2 world = app.scene().world;
        if (app.simulation().body_count() > most_bodies || app.scene().speed > 2 || std::max(world.x, world.y) > 1e5) {
            app.flush();
            check_shelf();
            app.load(any_of(std::array{"rain", "bullet", "seams", "curve"}));
        }
        if (app.simulation().tick() > most_ticks) app.reset();
    }

    void check_undo(const std::string& text, std::uint64_t hash) {
        App& app = tab_->app;
        if (ImGui::IsAnyItemActive()) return;
        app.undo();
        require(text_of(app.scene()) == text, "undo gave another document");
        require(app.simulation().hash() == hash, "undo gave another run");
        app.redo();
        ++undos;
    }

    void check_redo() {
        App& app = tab_->app;
        if (ImGui::IsAnyItemActive()) return;
        const std::string text = text_of(app.scene());
        const std::uint64_t hash = app.simulation().hash();
        int steps = 0;
        for (const int wanted = random_.whole(1, 4); steps < wanted && app.history().earlier() != nullptr; ++steps) {
            app.undo();
            in_use_.insert(app.shelf_key());
        }
        for (int i = 0; i < steps; ++i) app.redo();
        require(text_of(app.scene()) == text, "redo gave another document");
        require(app.simulation().hash() == hash, "redo gave another run");
        undos += steps;
    }

    void check_link() {
        const App& app = tab_->app;
        const Sharing sharing = share_moment(app);
        if (sharing.refusal || app.simulation().fault()) return;
        QuietHost host;
        App receiver(host);
        receiver.set_patience(endless_seconds);
        const std::optional<Error> error = receiver.load(sharing.link);
        require(!error, "a link does not open", error.value_or(Error{}).message);
        receiver.step(0);
        require(told_by(receiver) == told_by(app), "a link shows something else",
                told_by(app) + "\n" + told_by(receiver));
        ++links;
    }

    /// Each edited document stays as it was left, until it is edited again, or renamed or deleted in the dialog.
    void check_shelf() {
        App& app = tab_->app;
        Shelf& shelf = tab_->host.shelf();
        in_use_.insert(app.shelf_key());
        by_hand_ |= ui::in_dialog();
        app.flush();
        storage_.answer();
        std::erase_if(kept_, [&](const auto& document) {
            const bool there = shelf.find(document.first) != nullptr;
            require(there || by_hand_ || in_use_.contains(document.first), "a document has gone from the shelf");
            return !there;
        });
        const Revision& now = app.history().current();
        const std::string text = text_of(app.scene());
        const bool edited = now.own && now.document == last_document_ && text != last_text_ && !now.scene->moment;
        if (edited) kept_[app.shelf_key()] = text;
        last_document_ = now.document;
        last_text_ = text;

        if (kept_.empty()) return;
        const auto& [key, wanted] =
            edited ? *kept_.find(app.shelf_key())
                   : *std::next(kept_.begin(), random_.whole(0, static_cast<int>(kept_.size()) - 1));
        std::string found;
        shelf.read(key, [&](const ShelvedDocument& document) {
            Warnings warnings;
            const Result<Scene> scene = read_scene(document.text, warnings);
            found = scene ? text_of(*scene) : scene.error().message;
        });
        storage_.answer();
        require(found == wanted, "the shelf has not got the document as it was edited", found + wanted);
        require(storage_.items.contains(key) || !shelf.stored(key),
                "the storage lacks what the shelf says that it has");
    }

    std::map<std::string, std::string> kept_;  ///< the text that each key must have
    std::set<std::string> in_use_;             ///< the keys of the documents that were open during this action
    bool by_hand_ = false;                     ///< a dialog was open during it
    std::uint32_t last_document_ = 0;
    std::string last_text_;
};

}  // namespace
}  // namespace hitlab

int main(int count, char** arguments) {
    return hitlab::run_seeds({arguments + 1, arguments + count}, 6, [](long seed, long actions) {
        hitlab::Monkey monkey(seed);
        for (long i = 0; i < actions; ++i) monkey.act();
        std::printf("seed %ld: %ld actions, %d undos, %d links, %zu documents\n", seed, actions, monkey.undos,
                    monkey.links, monkey.documents());
        return monkey.undos > 0 && monkey.links > 0 && monkey.documents() > 0;
    });
}
