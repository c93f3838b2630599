#include <algorithm>

#include "gui/model/shelf.hpp"

#include "desk/bench.hpp"
#include "desk/memory_storage.hpp"
#include "io/scene/source.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/my_work.hpp"

namespace hitlab {
namespace {

struct ShelfBench : Bench {
    explicit ShelfBench(MemoryStorage& shared) : storage(shared) {
        shelf.use(storage);
        shelf.refresh();
        storage.answer();
    }

    void move_to(double x) {
        app.end_gesture();
        move_body(app, 0, {x, 300});
        app.flush();
    }

    void open(std::size_t index) {
        shelf.refresh();
        storage.answer();
        open_from_shelf(app, shelf.entries().at(index).key);
        storage.answer();
    }

    MemoryStorage& storage;
    Shelf& shelf = host.shelf();
};

}  // namespace

TEST_CASE("a document is one entry however often it is edited, also ahead of the storage's answers") {
    MemoryStorage storage;
    ShelfBench tab(storage);
    for (const double x : {1, 2, 3}) tab.move_to(x);
    tab.shelf.refresh();
    tab.move_to(4);
    storage.answer();
    CHECK(tab.shelf.entries().size() == 1);
    REQUIRE(storage.items.size() == 1);
    CHECK(Bench(storage.items.begin()->second.text).pose(0).position.x == 4);
}

TEST_CASE("two tabs that edit one document leave two") {
    MemoryStorage storage;
    ShelfBench first(storage);
    first.move_to(1);
    ShelfBench second(storage);
    second.open(0);
    second.move_to(2);
    first.move_to(3);
    storage.answer();
    std::vector<double> places;
    places.reserve(storage.items.size());
    for (const auto& [key, item] : storage.items) places.push_back(Bench(item.text).pose(0).position.x);
    std::ranges::sort(places);
    CHECK(places == std::vector<double>{2, 3});
}

TEST_CASE("a full storage keeps its last version, and catches up once there is room") {
    MemoryStorage storage;
    ShelfBench tab(storage);
    tab.move_to(1);
    storage.answer();
    storage.full = true;
    for (const double x : {2, 3}) tab.move_to(x);
    storage.answer();
    CHECK(tab.said("full"));
    CHECK(Bench(storage.items.begin()->second.text).pose(0).position.x == 1);

    tab.app.load("circles");
    CHECK(tab.said("full"));
    tab.open(0);
    CHECK(tab.pose(0).position.x == 3);
    storage.full = false;
    tab.move_to(4);
    storage.answer();
    CHECK(storage.items.size() == 1);
    CHECK(tab.app.messages().empty());
}

TEST_CASE("a file of My work from version 1 opens whole") {
    MemoryStorage storage;
    ShelfBench tab(storage);
    const Result<std::string> bytes = read_file(HITLAB_FIXTURES "/shelf-v1/my-work.json");
    REQUIRE(bytes);
    CHECK_FALSE(tab.desk.open_files({{"my-work.json", *bytes}}));
    storage.answer();
    tab.open(0);
    CHECK((tab.app.scene().title == "Two shapes" && tab.pose(0).position == Vec2{101, 150}));
    CHECK_FALSE(tab.shelf.entries()[0].card.picture.empty());
}

TEST_CASE("a kind from a later version is kept, saved with the rest, and not opened as a scene") {
    MemoryStorage storage;
    ShelfBench tab(storage);
    tab.shelf.put({{"project", "Hero"}, "{\"art\": []}"});
    tab.open(0);
    CHECK(tab.said("newer hitlab"));
    save_whole_shelf(tab.app);
    storage.answer();

    MemoryStorage elsewhere;
    ShelfBench other(elsewhere);
    CHECK_FALSE(other.desk.open_files({tab.host.saved}));
    elsewhere.answer();
    REQUIRE(elsewhere.items.size() == 1);
    CHECK(elsewhere.items.begin()->second.text == "{\"art\": []}");
    CHECK(other.shelf.entries()[0].card.kind == "project");
}

}  // namespace hitlab
