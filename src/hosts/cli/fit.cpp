#include <algorithm>
#include <utility>

#include "core/fitting/fitter.hpp"
#include "core/fitting/measure.hpp"
#include "hosts/cli/fit_request.hpp"
#include "io/atlas/advice.hpp"
#include "io/project/plan.hpp"
#include "io/scene/format/writer.hpp"
#include "io/scene/source.hpp"
#include "io/text/names.hpp"

namespace hitlab::cli {
namespace {

std::string in_words(const Advice& advice) {
    const Solidity& solidity = advice.cutout.solidity;
    switch (advice.reason) {
        case Advice::Reason::opaque:
            return "it has no transparency, so all of it is solid; if it has a background, try --key " +
                   hex_digits(solidity.key.value_or(Color{})) +
                   (advice.cutout.tolerance > 0 ? fmt::format(" --tolerance {}", advice.cutout.tolerance) : "");
        case Advice::Reason::nothing_solid:
            return fmt::format("nothing is solid at this threshold; try --alpha {}", solidity.alpha);
        case Advice::Reason::all_keyed_out: return "the colour key leaves nothing solid; try without --key";
        case Advice::Reason::blank: break;
    }
    return "it is wholly transparent";
}

/// Fits the frames of one file, and prints each as it goes or gathers them for an export.
class FitRun {
public:
    FitRun(const std::string& path, const FitRequest& request) : path_(path), request_(request) {}

    int run() {
        const Result<std::string> bytes = read_file(path_);
        if (!bytes) return refuse_input(bytes.error());
        if (looks_like_project(*bytes)) return refuse({"this is a project, which `hitlab build` takes"});
        Result<Sheet> opened = open_sheet(path_, *bytes, files_beside(path_), warnings_, request_.layers);
        if (opened && request_.grid) opened = cut_sheet(*opened, *request_.grid, warnings_);
        if (!opened) return refuse(opened.error());
        if (!request_.layers.empty() && opened->layers.empty()) return refuse({"only an Aseprite file has layers"});
        sheet_ = std::make_shared<const Sheet>(std::move(*opened));
        const Result<std::vector<int>> frames = select_frames(*sheet_, request_.frames);
        if (!frames) return refuse(frames.error());
        if (const auto advice = advise(*sheet_, request_.cutout)) warnings_.push_back(in_words(*advice));
        if (request_.slices)
            slices_ = plans_of({.hitboxes = slice_rules(*sheet_)}, *sheet_, FrameFinder(*sheet_), warnings_);

        if (request_.combine) {
            const std::string name(combine_names[static_cast<std::size_t>(*request_.combine)]);
            fit(name, combined(*sheet_, *frames, request_.cutout, *request_.combine), *frames);
        } else {
            for (const int& frame : *frames) {
                if (output_failed()) break;
                fit(sheet_->frames[frame].name, mask_of(sheet_->frames[frame], request_.cutout), {&frame, 1});
            }
        }
        if (request_.exporter != nullptr) {
            if (std::ranges::all_of(exported_, [](const FrameFits& each) { return each.hitboxes.empty(); }))
                return refuse({"there is no hitbox to export"});
            print(
                export_hitboxes(*request_.exporter, *sheet_, request_.cutout, exported_, request_.options, warnings_));
        }
        flush_warnings();
        return done;
    }

private:
    [[nodiscard]] std::vector<NamedFit> slices_on(int frame) const {
        std::vector<NamedFit> slices = FitCache(sheet_, request_.cutout).fit_frame(slices_, frame).hitboxes;
        // They come unasked, and must not change how a game's bodies move.
        for (NamedFit& slice : slices) slice.sensor = true;
        return slices;
    }

    void write_fits(SceneWriter& line, std::string_view key, std::span<const NamedFit> hitboxes) const {
        line.key(key).begin_object();
        for (const NamedFit& hitbox : hitboxes) {
            line.key(hitbox.name).begin_object();
            write_fit(line, hitbox.fit, request_.options.piece_vertices);
            line.end_object();
        }
        line.end_object();
    }

    /// What the file says of the frame, if anything.
    void write_facts(SceneWriter& line, int frame) const {
        const SheetFrame& source = sheet_->frames[frame];
        line.put("milliseconds", source.milliseconds);
        if (source.pivot) line.key("pivot").point(*source.pivot);
        std::vector<std::string_view> tags;
        for (const FrameTag& tag : sheet_->tags) {
            if (std::ranges::count(tag.frames, frame) > 0) tags.emplace_back(tag.name);
        }
        line.put_list("tags", tags, [](SceneWriter& out, std::string_view tag) { out.text(tag); });
        if (const std::vector<NamedFit> slices = slices_on(frame); !slices.empty()) write_fits(line, "slices", slices);
    }

    void fit(const std::string& name, Mask mask, std::span<const int> frames) {
        const std::int64_t solid = mask.count();
        if (solid == 0) warnings_.push_back("frame " + in_quotes(name) + " has no solid pixel, so it has no fits");
        flush_warnings();
        SceneWriter line;
        line.begin_object().key("frame").text(name).key("width").whole(mask.width()).key("height").whole(mask.height());
        std::vector<NamedFit> hitboxes;
        if (solid > 0) {
            Fitter fitter(std::move(mask), request_.settings);
            for (const auto& [hitbox, kind] : request_.fits) hitboxes.push_back({hitbox, fitter.fit(kind)});
        }
        if (request_.exporter != nullptr) {
            for (const int frame : frames) {
                std::vector<NamedFit>& all = exported_.emplace_back(FrameFits{frame, hitboxes}).hitboxes;
                std::ranges::move(slices_on(frame), std::back_inserter(all));
            }
            return;
        }
        line.key("solid").whole(solid);
        write_fits(line, "fits", hitboxes);
        if (!request_.combine) write_facts(line, frames.front());
        print_line(line.end_object().take());
        flush_output();
    }

    void flush_warnings() {
        for (std::string& warning : warnings_) warning.insert(0, path_ + ": ");
        warn(std::exchange(warnings_, {}));
    }

    int refuse(const Error& error) {
        flush_warnings();
        return refuse_input({path_ + ": " + error.message});
    }

    const std::string& path_;
    const FitRequest& request_;
    std::shared_ptr<const Sheet> sheet_;
    std::vector<HitboxPlan> slices_;
    Warnings warnings_;
    std::vector<FrameFits> exported_;
};

int run(const Arguments& arguments) {
    Warnings warnings;
    const Result<FitRequest> request = read_fit_request(arguments, warnings);
    if (!request) return refuse_usage(request.error());
    warn(warnings);
    return FitRun(arguments.operand, *request).run();
}

constexpr std::string_view details =
    "It reads PNG, JPEG, WebP, BMP, GIF and Aseprite files, and JSON and Starling atlases.\n"
    "Fits: box, turned_box, circle, capsule, circles, hull, convex, polygon.\n"
    "Formats: json, tiled, phaser-matter, phaser-matter-js, phaser-arcade, love, box2d, godot, pygame.\n"
    "Without --format it prints one line of JSON a frame, with each fit and its error.\n\n"
    "  hitlab fit ship.png --vertices 12\n"
    "  hitlab fit hero.png --grid 32x32 --fit hurt=capsule --format godot > hero.tscn";

const Registration registration{
    {"fit", "IMAGE_OR_ATLAS", "Fit hitboxes to a sprite, and export them", fit_options, run, details}};

}  // namespace
}  // namespace hitlab::cli
