#include "gui/kit/system_text.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "io/text/scripts.hpp"

namespace hitlab::ui {
namespace {

constexpr ImWchar first_private = 0xe000;
constexpr std::size_t private_letters = 6400;
/// Dear ImGui sizes a font by its line, of which the built-in fonts' em is this share.
constexpr double em_share = 1 / 1.3;
constexpr int widest_glyph = 2040;

struct SystemText {
    Typesetter typesetter;
    std::map<std::string, ImWchar, std::less<>> letters;
    std::vector<std::string> runs;  ///< by private letter
};

SystemText& system_text() {
    static SystemText text;
    return text;
}

std::string utf8_of(ImWchar letter) {
    char bytes[5];  // NOLINT(modernize-avoid-c-arrays): as Dear ImGui takes it
    ImTextCharToUtf8(bytes, letter);
    return bytes;
}

std::string text_of(ImWchar letter) {
    const std::vector<std::string>& runs = system_text().runs;
    return letter >= first_private && letter - first_private < runs.size() ? runs[letter - first_private]
                                                                           : utf8_of(letter);
}

bool has_colors(const Image& image) {
    return std::ranges::any_of(image.pixels, [](Color pixel) {
        return pixel.a > 200 && std::min({pixel.r, pixel.g, pixel.b}) < 200;
    });
}

template <bool bold>
bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/, ImWchar letter,
                ImFontGlyph* glyph, float* advance) {
    if (letter < 0xa0) return false;
    const float density = source->RasterizerDensity * baked->RasterizerDensity;
    const Lettering set = system_text().typesetter(text_of(letter), baked->Size * em_share * density, bold);
    const Image& image = set.image;
    if (image.width > widest_glyph || image.height > widest_glyph) return false;
    (advance != nullptr ? *advance : glyph->AdvanceX) = static_cast<float>(set.advance) / density;
    if (advance != nullptr || image.pixels.empty()) return true;

    glyph->PackId = ImFontAtlasPackAddRect(atlas, image.width, image.height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->X0 = static_cast<float>(-set.left) / density;
    glyph->Y0 = std::round(baked->Ascent) - static_cast<float>(set.baseline) / density;
    glyph->X1 = glyph->X0 + static_cast<float>(image.width) / density;
    glyph->Y1 = glyph->Y0 + static_cast<float>(image.height) / density;
    glyph->Visible = true;
    glyph->Colored = has_colors(image);
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       &image.pixels.front().r, ImTextureFormat_RGBA32, image.width * 4);
    return true;
}

template <bool bold>
const ImFontLoader* loader() {
    static ImFontLoader made;
    made.Name = "system";
    made.FontBakedLoadGlyph = load_glyph<bold>;
    return &made;
}

}  // namespace

void add_system_fallback(const Typesetter& typesetter, bool bold) {
    system_text().typesetter = typesetter;
    if (!typesetter) return;
    ImFontConfig config;
    config.MergeMode = true;
    config.FontLoader = bold ? loader<true>() : loader<false>();
    config.SizePixels = ImGui::GetIO().Fonts->Fonts.back()->LegacySize;
    ImGui::GetIO().Fonts->AddFont(&config);
}

std::string_view shaped(std::string_view words, std::string& storage) {
    SystemText& system = system_text();
    // Below this first byte lie only letters that stand alone.
    if (!system.typesetter ||
        std::ranges::all_of(words, [](char byte) { return static_cast<unsigned char>(byte) < 0xcc; }))
        return words;
    bool leftwards = false;
    for (const TextRun& run : split_by_script(words)) {
        auto known = system.letters.find(run.text);
        if (run.shaped && known == system.letters.end() && system.runs.size() < private_letters) {
            known = system.letters.emplace(run.text, first_private + system.runs.size()).first;
            system.runs.emplace_back(run.text);
        }
        // Side by side, the second part of a phrase would be read before the first.
        if (run.right_to_left && leftwards) storage += '\n';
        leftwards = run.right_to_left || (leftwards && run.text == " ");
        storage += run.shaped && known != system.letters.end() ? utf8_of(known->second) : std::string(run.text);
    }
    return storage;
}

}  // namespace hitlab::ui
