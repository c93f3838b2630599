#include <catch2/catch_test_macros.hpp>

#include "io/prose/markdown.hpp"
#include "io/text/scripts.hpp"

namespace hitlab {
namespace {

std::string tree_of(std::string_view markdown) { return prose_json(read_markdown(markdown)); }

/// With each shaped run in brackets.
std::string runs_of(std::string_view text) {
    std::string marked;
    for (const TextRun& run : split_by_script(text))
        marked += run.shaped ? "[" + std::string(run.text) + "]" : std::string(run.text);
    return marked;
}

}  // namespace

TEST_CASE("plain notes stay as they were written") {
    CHECK(tree_of("if a < b && 2 * 3 > c\n    snake_case_name") ==
          R"([["p","","if a < b && 2 * 3 > c\nsnake_case_name"]])");
    CHECK(tree_of("") == "[]");
}

TEST_CASE("only http and https make a link, and nothing makes an image") {
    CHECK(tree_of("[a](https://x.org) [b](JavaScript:f()) <data:x> ![c](http://x.org/c.png)") ==
          R"([["p","",["a","https://x.org","a"]," b data:x c"]])");
    CHECK(tree_of("3. *a*\n4. `b`") == R"([["ol","3",["li","",["em","","a"]],["li","",["code","","b"]]]])");
}

TEST_CASE("endless nesting is flattened") {
    std::string nested;
    for (int i = 0; i < 20'000; ++i) nested += "- ";
    const std::string tree = tree_of(nested + "deep");
    CHECK(tree.size() < 200);
    CHECK(tree.find("deep") != std::string::npos);
}

TEST_CASE("letters that need their neighbours are drawn together") {
    CHECK(runs_of("Việt 日本語 ∩ 🎯") == "Việt 日本語 ∩ 🎯");
    CHECK(runs_of("Vie\u0323\u0302t") == "Vi[e\u0323\u0302]t");
    CHECK(runs_of("नमस्ते दुनिया") == "[नमस्ते] [दुनिया]");
    CHECK(runs_of("a שלום עולם hits") == "a [שלום עולם] hits");
    CHECK(runs_of("👩\u200d🚀!") == "[👩\u200d🚀]!");
    CHECK(runs_of("cut \xd7") == "cut \xd7");
}

}  // namespace hitlab
