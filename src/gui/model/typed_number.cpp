#include "gui/model/typed_number.hpp"

#include <algorithm>
#include <cfloat>
#include <string>

#include "core/text/format.hpp"

namespace hitlab {
namespace {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
        text.replace(at, from.size(), to);
}

bool groups_thousands(std::string_view text) {
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::string_view whole = text.substr(0, text.find('.')).substr(sign);
    if (whole.starts_with('0') || whole.size() % 4 == 0 || text.rfind(',') >= sign + whole.size()) return false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if ((whole[i] == ',') != ((whole.size() - i) % 4 == 0)) return false;
    }
    return true;
}

}  // namespace

std::optional<double> read_typed_number(std::string_view typed) {
    std::string text(typed);
    for (const char* space : {" ", "\u00a0", "\u202f"}) replace_all(text, space, "");
    replace_all(text, "−", "-");
    for (const std::string_view unit : {"px", "°", "deg", "×", "x"}) {
        if (text.ends_with(unit)) text.resize(text.size() - unit.size());
    }
    if (groups_thousands(text)) std::erase(text, ',');
    std::ranges::replace(text, ',', '.');
    return number_within(text, -DBL_MAX, DBL_MAX);
}

}  // namespace hitlab
