#pragma once

#include <string>

#include "playground/model/app.hpp"

namespace hitlab {

// The scenes on the shelf. Reading one may take a while, so these can return before they are done.

/// The document as the shelf keeps it, with a picture of its run.
ShelvedDocument shelved(const Simulation& run);

/// Puts a scene that is not open on the shelf. `done` is called once it is stored.
std::optional<Error> shelve(Shelf& shelf, Scene scene, const std::function<void()>& done);

void open_from_shelf(App& app, const std::string& key);
void rename_on_shelf(App& app, const std::string& key, const std::string& title);
void duplicate_on_shelf(App& app, const std::string& key);
void save_whole_shelf(App& app);
/// Adds the documents of such a file. After an error nothing has changed.
std::optional<Error> add_to_shelf(App& app, std::string_view bytes);

}  // namespace hitlab
