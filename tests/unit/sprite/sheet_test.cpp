#include "core/text/format.hpp"
#include "io/atlas/advice.hpp"
#include "io/atlas/patterns.hpp"
#include "io/image/codec.hpp"
#include "io/scene/source.hpp"
#include "sprite/masks.hpp"

namespace hitlab {
namespace {

using namespace std::string_view_literals;

/// Every pixel has its own place as its colour.
Image numbered(int width, int height) {
    Image image = clear_image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
    }
    return image;
}

Result<Sheet> open_atlas(std::string_view text, Warnings& warnings) {
    const FileReader read = [](const std::string& path) -> Result<std::string> {
        if (path == "page.png") return encode_png(numbered(16, 12));
        return Error{"no such file"};
    };
    return open_sheet("art/page.atlas", text, read, warnings);
}

Result<Sheet> open_atlas(std::string_view text) {
    Warnings warnings;
    Result<Sheet> sheet = open_atlas(text, warnings);
    CHECK(warnings.empty());
    return sheet;
}

std::string utf16(std::string_view ascii) {
    std::string wide = "\xff\xfe";
    for (const char letter : ascii) wide.append({letter, '\0'});
    return wide;
}

constexpr std::string_view packed = R"({"frames": {
    "z<&>": {"frame": {"x": 1, "y": 2, "w": 3, "h": 2}, "spriteSourceSize": {"x": 2, "y": 1}, "sourceSize": {"w": 8, "h": 6}},
    "a": {"frame": {"x": 6, "y": 4, "w": 5, "h": 2}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 3},
          "sourceSize": {"w": 8, "h": 6}, "pivot": {"x": 0.25, "y": 1}}},
    "meta": {"image": "page.png"}})";

constexpr std::string_view listed =
    "\xef\xbb\xbf// by hand\r\n"
    R"({"Frames": [
    {"filename": "z<&>", "Frame": {"X": "1", "y": 2.0, "width": 3, "height": 2}, "spriteSourceSize": {"x": 2, "y": 1, "w": 99}, "sourcesize": {"w": 8, "h": 6},},
    {"filename": "a", "frame": {"x": 6, "y": 4, "w": 5, "h": 2}, "rotated": true, "spriteSourceSize": {"x": 1, "y": 3},
     "sourceSize": {"w": 8, "h": 6}, "anchor": {"x": 0.25, "y": 1}},], "meta": {"image": "page.png"}})";

constexpr std::string_view starling = R"(<?xml version="1.0"?><!-- <SubTexture/> -->
<TextureAtlas imagePath='page.png'>
  <SubTexture name="z&lt;&#38;&#x3e;" x="1" y="2" width="3" height="2" frameX="-2" frameY="-1" frameWidth="8" frameHeight="6"/>
  <SubTexture name="a" x="6" y="4" width="2" height="5" rotated="true" frameX="-1" frameY="-3" frameWidth="8"
              frameHeight="6" pivotX="2" pivotY="6"></SubTexture>
</TextureAtlas>)";

TEST_CASE("every kind of atlas, however it is saved, gives the same trimmed and rotated frames") {
    for (const std::string& text :
         {std::string(packed), std::string(listed), std::string(starling), utf16(packed), utf16(starling)}) {
        CHECK(looks_like_atlas(text));
        const Result<Sheet> sheet = open_atlas(text);
        REQUIRE(sheet);
        REQUIRE(sheet->frames.size() == 2);
        const SheetFrame& trimmed = sheet->frames[0];
        const SheetFrame& turned = sheet->frames[1];
        CHECK(trimmed.name == "z<&>");
        CHECK(trimmed.at(2, 1) == Color{1, 2});
        CHECK(mask_of(trimmed, {}) ==
              mask_where(8, 6, [](Vec2 at) { return at.x > 2 && at.x < 5 && at.y > 1 && at.y < 3; }));
        // After a quarter turn clockwise, the top left lies at the top right.
        CHECK(turned.at(1, 3) == Color{7, 4});
        CHECK(turned.at(5, 4) == Color{6, 8});
        CHECK(mask_of(turned, {}).count() == 10);
        CHECK(turned.pivot == Vec2{0.25, 1});
    }
    CHECK_FALSE(looks_like_atlas(R"({"bodies": [], "notes": "frames"})"));
}

TEST_CASE("an atlas whose image is not there falls back on its own name, with a warning") {
    Warnings warnings;
    CHECK(open_atlas(
        R"(<TextureAtlas imagePath="C:\old\sheet.png"><SubTexture x="0" y="0" width="2" height="2"/></TextureAtlas>)",
        warnings));
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].find("using \"page.png\"") != std::string::npos);
}

TEST_CASE("Aseprite's tags and slices are kept, and frames are chosen by them") {
    std::string frames;
    for (int i = 0; i < 5; ++i)
        frames += fmt::format(
            R"({{"filename": "f{}.png", "frame": {{"x": {}, "y": 0, "w": 2, "h": 2}}, "duration": 80}},)", i, 2 * i);
    const Result<Sheet> sheet =
        open_atlas(R"({"frames": [)" + frames + R"(], "meta": {"frameTags": [{"name": "walk", "from": 1, "to": 2}],
        "slices": [{"name": "hurt", "keys": [{"frame": 1, "bounds": {"x": 0, "y": 1, "w": 2, "h": 1}}]}]}})");
    REQUIRE(sheet);
    CHECK(sheet->frames[4].milliseconds == 80);
    CHECK(sheet->slices.at(0).at(0) == nullptr);
    CHECK(sheet->slices.at(0).at(3)->box == ImageRect{0, 1, 2, 1});
    CHECK(*select_frames(*sheet, "f4, walk") == std::vector{1, 2, 4});
    CHECK(*select_frames(*sheet, " 3 - 4,0,") == std::vector{0, 3, 4});
    CHECK(select_frames(*sheet, "")->size() == 5);
    CHECK(refused(select_frames(*sheet, "3-5"), "from 0 to 4"));
    CHECK(refused(select_frames(*sheet, "run"), "\"run\""));
}

TEST_CASE("a bad atlas is refused with the place and the cause") {
    CHECK(refused(open_atlas(R"({"frames": {"a": {"frame": {"x": 15, "y": 0, "w": 2, "h": 2}}}})"),
                  "frame \"a\": it reaches to (17, 2)"));
    CHECK(refused(open_atlas(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2}}]})"), "\"h\" is missing"));
    CHECK(refused(
        open_atlas(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 9000, "h": 2}}]})"),
        "past the limit"));
    CHECK(refused(open_atlas("<TextureAtlas>\n<SubTexture x=\"0\" y=\"a\" width=\"1\" height=\"1\"/>"),
                  "line 2: \"y\" is \"a\""));
    CHECK(refused(open_atlas(R"({"frames": []})"), "no frames"));
    for (const std::string_view whole : {packed, starling}) {
        for (std::size_t length = 0; length < whole.size(); length += 7)
            CHECK_FALSE(open_atlas(whole.substr(0, length)));
    }
}

TEST_CASE("a grid honours its margin and spacing, and tells of what is left over") {
    const Sheet image = plain_sheet("grid.png", numbered(16, 12));
    Warnings warnings;
    const Result<Sheet> sheet = cut_sheet(image, {6, 4, 1, 2}, warnings);
    REQUIRE(sheet->frames.size() == 4);
    CHECK(sheet->frames[3].at(0, 0) == Color{9, 7});
    CHECK(warnings.empty());
    CHECK(cut_sheet(image, {5, 5}, warnings)->frames.size() == 6);
    CHECK(warnings.size() == 1);
    CHECK(refused(cut_sheet(image, {17, 4}, warnings), "no frame of 17 x 4"));
}

TEST_CASE("advice leads to a cutout that finds the sprite") {
    const Mask mask = mask_where(32, 32, [](Vec2 at) { return length(at - Vec2{14, 17}) < 9; });
    const auto follow = [&](const Image& image, const Cutout& cutout, Advice::Reason reason) {
        const Sheet sheet = plain_sheet("a.png", image);
        const Advice advice = advise(sheet, cutout).value_or(Advice{});
        CHECK(advice.reason == reason);
        CHECK(mask_of(sheet.frames[0], advice.cutout) == mask);
        CHECK_FALSE(advise(sheet, advice.cutout));
    };
    Image opaque = image_of(mask, {200, 40, 40}, {0, 250, 0});
    follow(opaque, {}, Advice::Reason::opaque);
    for (int x = 0; x < 32; ++x) opaque.at(x, 3).g = 247;
    follow(opaque, {}, Advice::Reason::opaque);
    follow(image_of(mask, {9, 9, 9, 60}), {{128}}, Advice::Reason::nothing_solid);
    follow(image_of(mask), {{1, Color{200, 40, 40}}}, Advice::Reason::all_keyed_out);
    CHECK(advise(plain_sheet("a.png", clear_image(4, 4)), {}).value_or(Advice{Advice::Reason::opaque}).reason ==
          Advice::Reason::blank);
}

TEST_CASE("the tolerance for a JPEG's key takes its ringing, and leaves a light part of the sprite") {
    const Result<std::string> file = read_file("tests/fuzz/inputs/image/pale.jpg");
    REQUIRE(file);
    const Sheet sheet = plain_sheet("pale.jpg", *decode_image(*file));
    const Mask found = mask_of(sheet.frames[0], advise(sheet, {}).value_or(Advice{}).cutout);
    // A dark disc on white, with a tail that is only 35 levels darker than that.
    const Mask drawn = mask_where(64, 48, [](Vec2 at) {
        return length(at - Vec2{20, 24}) < 13 || (at.x > 20 && at.x < 56 && at.y > 17 && at.y < 31);
    });
    CHECK(combined(found, drawn, Combine::all).count() > drawn.count() * 98 / 100);
    CHECK(found.count() < drawn.count() * 105 / 100);
}

TEST_CASE("a grid is guessed for a sheet, and not for one sprite") {
    const Mask sheet = mask_where(96, 40, [](Vec2 at) {
        return length(Vec2{std::fmod(at.x, 24) - 12, std::fmod(at.y, 20) - 10}) < 8;
    });
    CHECK(guess_grid(sheet) == SheetGrid{24, 20});
    for (int seed = 0; seed < 10; ++seed) CHECK_FALSE(guess_grid(creature(seed, 64)));
}

/// Two by one pixels, red and blue, in each of the other formats that can be written by hand.
constexpr std::string_view bmp =
    "BM\x3e\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x18\0\0\0\0\0\x08\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xff\xff\0\0\0\0"sv;
constexpr std::string_view gif_head = "GIF89a\2\0\1\0\x80\0\0\xff\0\0\0\0\xff"sv;
constexpr std::string_view gif_frame = "\x21\xf9\4\0\5\0\0\0\x2c\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0"sv;

TEST_CASE("PNG, BMP and GIF give their pixels, and an animated GIF its frames") {
    const Image wanted{2, 1, {{255, 0, 0}, {0, 0, 255}}};
    const std::string gif = std::string(gif_head).append(gif_frame).append(gif_frame).append(";");
    for (const std::string& file : {encode_png(wanted), std::string(bmp), gif}) {
        const Result<Image> image = decode_image(file);
        REQUIRE(image);
        CHECK(*image == wanted);
    }
    const Result<Sheet> sheet = open_atlas(gif);
    REQUIRE(sheet->frames.size() == 2);
    CHECK(sheet->frames[1].milliseconds == 50);
}

TEST_CASE("a damaged or oversized image is refused from its header") {
    const std::string png = encode_png(numbered(16, 12));
    for (std::size_t length = 0; length < png.size(); ++length) CHECK_FALSE(image_size(png.substr(0, length)));
    std::string flipped = png;
    flipped[50] ^= 1;
    CHECK(refused(image_size(flipped), "checksum of its IDAT"));
    std::string wide = png;
    wide[18] = 0x20;
    CHECK(refused(image_size(wide), "8208 x 12 pixels, past the limit"));
    std::string hollow(bmp);
    hollow[19] = hollow[23] = 0x1f;
    CHECK(refused(image_size(hollow), "cut off"));
    CHECK(refused(image_size("\xff\xd8\xff\xc0\0\x11\x08\xff\xff\xff\xff\3"sv), "65535 x 65535"));
    CHECK(refused(image_size("RIFF....WEBPVP8 "), "WebP image is damaged: the file is cut off"));
}

}  // namespace
}  // namespace hitlab
