#include "hosts/desktop/file_dialog.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <tuple>
#include <utility>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "hosts/desktop/disk.hpp"

namespace hitlab::desktop {
namespace {

namespace fs = std::filesystem;

std::string lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

bool can_open(const fs::path& file) {
    constexpr std::array endings{".json", ".png", ".jpg", ".jpeg", ".bmp",  ".gif",
                                 ".xml",  ".tmx", ".tmj", ".ldtk", ".ldtkl"};
    return std::find(endings.begin(), endings.end(), lower_case(file.extension())) != endings.end();
}

}  // namespace

void FileDialog::begin_opening() {
    saving_ = false;
    name_.clear();
    begin();
}

void FileDialog::begin_saving(std::string name) {
    saving_ = true;
    name_ = std::move(name);
    begin();
}

void FileDialog::begin() {
    std::error_code ignored;
    open_ = true;
    focus_name_ = true;
    enter(fs::is_directory(folder_, ignored) ? folder_ : fs::current_path(ignored));
}

void FileDialog::refuse(std::string problem) {
    open_ = true;
    focus_name_ = true;
    problem_ = std::move(problem);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code failure;
    std::error_code ignored;
    replacing_.reset();
    fs::directory_iterator walk(folder, failure);
    problem_ = failure ? folder.string() + ": " + failure.message() : "";
    if (failure) return;

    folder_ = fs::weakly_canonical(folder, ignored);
    scroll_to_top_ = true;
    entries_.clear();
    for (; walk != fs::directory_iterator(); walk.increment(ignored)) {
        const std::string name = walk->path().filename();
        const bool is_folder = walk->is_directory(ignored);
        if (name.starts_with('.') || !(is_folder || saving_ || can_open(name))) continue;
        const std::uintmax_t size = is_folder || !walk->is_regular_file(ignored) ? 0 : walk->file_size(ignored);
        entries_.push_back(
            {name, is_folder, is_folder ? "" : grouped(static_cast<long long>(size + 999) / 1000) + " kB"});
    }
    const auto rank = [](const Entry& entry) { return std::tuple(!entry.is_folder, lower_case(entry.name)); };
    std::sort(entries_.begin(), entries_.end(), [&](const Entry& a, const Entry& b) { return rank(a) < rank(b); });
}

void FileDialog::folder_bar() {
    if (ui::icon_button(ui::Icon::up, "Up one folder", ui::Look::plain)) enter(folder_.parent_path());
    ImGui::SameLine();
    if (ui::button("Home")) enter(home_folder());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::text(folder_.string(), ui::colors::muted);
}

/// Returns whether a file was double-clicked.
bool FileDialog::entry_list() {
    if (std::exchange(scroll_to_top_, false)) ImGui::SetNextWindowScroll({0, 0});
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - 280, 80.0F, 340.0F);
    ImGui::BeginChild("entries", {0, height}, ImGuiChildFlags_Borders | ImGuiChildFlags_NavFlattened);
    if (entries_.empty()) ui::help_text(saving_ ? "This folder is empty." : "No scenes, images or atlases here.");
    Entry* pressed = nullptr;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            Entry& entry = entries_[static_cast<std::size_t>(row)];
            const ui::Icon icon = entry.is_folder ? ui::Icon::open : ui::Icon::sprite;
            if (ui::list_row(entry.name, entry.chosen, icon, entry.remark)) pressed = &entry;
        }
    }
    ImGui::EndChild();
    if (pressed == nullptr) return false;

    const bool twice = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::GetIO().MouseClickedLastCount[0] > 1;
    if (twice) return pressed->chosen;  // the first click may have entered a folder
    if (pressed->is_folder) {
        enter(folder_ / pressed->name);
    } else if (!saving_ && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift)) {
        pressed->chosen = !pressed->chosen;
        name_.clear();
    } else {
        for (Entry& entry : entries_) entry.chosen = &entry == pressed;
        name_ = pressed->name;
        replacing_.reset();
    }
    return false;
}

/// Returns whether Enter was pressed in it.
bool FileDialog::name_field() {
    if (focus_name_ && !ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
        focus_name_ = false;
    }
    if (ui::text_field("Name", name_, "or a path")) {
        for (Entry& entry : entries_) entry.chosen = false;
        replacing_.reset();
    }
    return ImGui::IsItemDeactivated() &&
           (ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter));
}

std::vector<fs::path> FileDialog::choice() {
    std::vector<fs::path> files;
    if (name_.empty()) {
        for (const Entry& entry : entries_) {
            if (entry.chosen && !saving_) files.push_back(folder_ / entry.name);
        }
        return files;
    }

    std::error_code ignored;
    const fs::path typed = name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder_ / name_;
    focus_name_ = true;
    if (fs::is_directory(typed, ignored)) {
        enter(typed);
        name_.clear();
    } else if (saving_ && fs::exists(typed, ignored) && replacing_ != typed) {
        replacing_ = typed;
    } else {
        files.push_back(typed);
    }
    return files;
}

std::vector<fs::path> FileDialog::frame() {
    if (!ui::begin_dialog(saving_ ? "Save as" : "Open files", open_, 620)) return {};
    folder_bar();
    bool confirmed = entry_list();
    confirmed = name_field() || confirmed;
    confirmed =
        ui::button(replacing_ ? "Replace" : (saving_ ? "Save" : "Open"), {.look = ui::Look::primary, .width = 110}) ||
        confirmed;
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    if (replacing_) {
        ui::text(replacing_->filename().string() + " is already there.", ui::colors::warning);
    } else if (!problem_.empty()) {
        ui::text(problem_, ui::colors::error);
    } else {
        ui::help_text(saving_ ? "" : "Ctrl+click chooses several.");
    }

    std::vector<fs::path> files = confirmed ? choice() : std::vector<fs::path>();
    if (!files.empty()) {
        open_ = false;
        replacing_.reset();
        ImGui::CloseCurrentPopup();
    }
    ui::end_dialog();
    return files;
}

}  // namespace hitlab::desktop
