#include "core/methods/method.hpp"

#include <algorithm>
#include <cassert>

#include "core/collision/pixels.hpp"
#include "core/collision/tracer.hpp"
#include "core/methods/proxies.hpp"

namespace hitlab {
namespace methods {
#define HITLAB_DECLARE(name) extern const Method name;
HITLAB_METHODS(HITLAB_DECLARE)
}  // namespace methods

const Method& method_of(Mode mode) {
#define HITLAB_ADDRESS(name) &methods::name,
    static constexpr std::array all{HITLAB_METHODS(HITLAB_ADDRESS)};
    assert(static_cast<std::size_t>(mode) < all.size());
    return *all[static_cast<std::size_t>(mode)];
}

const std::vector<const MethodParameter*>& method_parameters() {
    static const auto all = [] {
        std::vector<const MethodParameter*> found;
        for (std::size_t i = 0; i < mode_names.size(); ++i) {
            for (const MethodParameter* parameter : method_of(static_cast<Mode>(i)).parameters) {
                if (std::ranges::count(found, parameter) == 0) found.push_back(parameter);
            }
        }
        return found;
    }();
    return all;
}

bool hits(const Subject& a, const Subject& b, const Detection& detection) {
    return method_of(detection.mode).test(a, b, detection, nullptr);
}

Trace trace_hits(const Subject& a, const Subject& b, const Detection& detection) {
    Recorder recorder;
    return recorder.finish(method_of(detection.mode).test(a, b, detection, &recorder));
}

std::optional<Penetration> penetration(const Subject& a, const Subject& b, const Detection& detection) {
    // The true shapes have fast paths of their own.
    if (detection.mode == Mode::exact) return penetration(a.body, b.body, DepthSearch::local);
    return with_certainty([&] {
        if (method_of(detection.mode).proxy.kind == Proxy::Kind::pixels) return pixel_penetration(a.body, b.body);
        std::optional<Penetration> deepest;
        each_proxy_pair(a, b, detection, [&](const Pair& pair) {
            const std::optional<Penetration> found = penetration(pair);
            if (found && (!deepest || found->depth > deepest->depth)) deepest = found;
        });
        return deepest;
    });
}

}  // namespace hitlab
