#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

namespace hitlab {

// clang-format off
/// Internal: a value that names what a structured binding gets, so that one compiles whatever members are added.
template <class Answer>
concept Bindable = !std::is_const_v<Answer> && requires(Answer answer) { Answer::bindings(answer); };

template <std::size_t Index, class Answer>
    requires Bindable<std::remove_cvref_t<Answer>>
auto& get(Answer&& answer) {
    return std::get<Index>(std::remove_cvref_t<Answer>::bindings(answer));
}
// clang-format on
}  // namespace hitlab

// NOLINTBEGIN(bugprone-std-namespace-modification): only our own types are Bindable
template <hitlab::Bindable Answer>
struct std::tuple_size<Answer> : std::tuple_size<decltype(Answer::bindings(std::declval<Answer&>()))> {};

template <std::size_t Index, hitlab::Bindable Answer>
struct std::tuple_element<Index, Answer> {
    using type = std::remove_reference_t<decltype(hitlab::get<Index>(std::declval<Answer&>()))>;
};
// NOLINTEND(bugprone-std-namespace-modification)
