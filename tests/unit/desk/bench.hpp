#pragma once

#include <catch2/catch_test_macros.hpp>

#include "hosts/desk/desk.hpp"

namespace hitlab {

/// Runs each job at once, but through the same messages as any host.
struct InlineJobs final : Jobs {
    void launch(JobId id, JobEntry entry, std::string request) override {
        entry(std::move(request), [&](std::string_view message) {
            deliver(id, message);
            return true;
        });
    }
    void cancel(JobId /*id*/) override {}
};

/// Keeps what the app asks of it.
struct RecordingHost final : Host {
    [[nodiscard]] std::string page_address() const override { return "https://example.org/lab/"; }
    void copy_text(std::string_view /*text*/) override {}
    void pick_files(FileKind /*kind*/) override {}
    void save_file(std::string_view name, std::string_view bytes) override {
        saved = {std::string(name), std::string(bytes)};
    }
    void remember(std::string_view fragment, std::string_view /*key*/, Change change) override {
        remembered.emplace_back(fragment, change);
    }
    void open_address(std::string_view /*address*/) override {}

    Jobs& jobs() override { return inline_jobs; }

    InlineJobs inline_jobs;
    OpenedFile saved;
    std::vector<std::pair<std::string, Change>> remembered;
};

/// A box at rest, and a ball that reaches it after 70 ticks.
inline constexpr std::string_view box_and_ball = R"({"bodies": [
    {"name": "box", "shape": {"type": "box", "width": 80, "height": 60}, "position": [400, 300]},
    {"name": "ball", "shape": {"type": "circle", "radius": 20}, "position": [200, 300], "velocity": [2, 0]}]})";

/// An app with a scene open, seen at a zoom of 1.
struct Bench {
    explicit Bench(std::string_view source = box_and_ball) {
        REQUIRE_FALSE(app.load(source));
        app.aim({.center = {400, 300}});
    }

    void open_art(std::vector<OpenedFile> files) {
        studio.open_files(std::move(files));
        studio.update(0);
    }

    [[nodiscard]] Pose pose(BodyId id) const { return app.simulation().body(id).subject.body.pose; }
    [[nodiscard]] std::string message() const { return app.messages().empty() ? "" : app.messages().back().text; }
    [[nodiscard]] bool said(std::string_view words) const { return message().find(words) != std::string::npos; }

    RecordingHost host;
    Desk desk{host};
    App& app = desk.app;
    SpriteStudio& studio = desk.studio;
};

}  // namespace hitlab
