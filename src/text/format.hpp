#pragma once

#include <string>

namespace hitlab {

/// printf into a string. The pattern is always a literal: users' text goes in through %s.
[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

/// For people: at most `decimals` places, without trailing zeros or a minus before zero.
std::string number(double value, int decimals = 2);

/// For people: 1234567 as "1,234,567".
std::string grouped(long long value);

}  // namespace hitlab
