#include "io/scene/link.hpp"

#include "core/text/format.hpp"
#include "hosts/cli/command.hpp"

namespace hitlab::cli {
namespace {

constexpr std::array<std::string_view, 3> art_names{"auto", "full", "silhouettes"};
constexpr std::array options{
    page_option,
    Option{"--art", "KIND", "Imported art as full pictures or as silhouettes (default: auto, full while it is short)"},
};

int run(const Arguments& arguments) {
    const Result<std::size_t> art = arguments.choice("--art", art_names);
    if (!art) return refuse_usage(art.error());
    Warnings warnings;
    if (const std::optional<Result<Course>> course = load_course(arguments.operand, warnings)) {
        warn(warnings);
        const Result<std::string> fragment = *course ? course_link(**course) : course->error();
        if (!fragment) return refuse_input({arguments.operand + ": " + fragment.error().message});
        print_line(page_address(arguments) + *fragment);
        return done;
    }
    const Result<Scene> scene = open_source(arguments);
    if (!scene) return refuse_input(scene.error());

    const std::string page = page_address(arguments);
    std::string link =
        page + write_link(*scene, art_names[*art] == "silhouettes" ? LinkArt::silhouettes : LinkArt::full);
    if (art_names[*art] == "auto" && link.size() > comfortable_link_length && has_imported_art(*scene)) {
        warn({"with its pictures the link has " + grouped(link.size()) +
              " characters, so it carries their silhouettes, which run the same; `--art full` keeps the pictures"});
        link = page + write_link(*scene, LinkArt::silhouettes);
    }
    // Links have lower limits than files.
    Warnings repeated;
    const Result<Scene> opened = read_link(link, repeated);
    if (!opened) return refuse_input({"the link would not open: " + opened.error().message});
    print_line(link);
    return done;
}

const Registration registration{
    {"link", "SOURCE", "Print a link that holds the whole scene, or a course's file", options, run, source_help}};

}  // namespace
}  // namespace hitlab::cli
