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

Detection ListedMethod::applied_to(Detection settings) const {
    settings.hull_method = hull_method.value_or(settings.hull_method);
    return with_mode(settings, mode);
}

const std::vector<ListedMethod>& listed_methods() {
    static const auto all = [] {
        std::vector<ListedMethod> list;
        for (std::size_t i = 0; i < mode_names.size(); ++i) {
            const auto mode = static_cast<Mode>(i);
            if (const Method& method = method_of(mode); !method.name.empty()) {
                list.push_back({method.name, method.term, mode});
            } else {
                list.push_back({"SAT", "separating axis test", mode, HullMethod::sat});
                list.push_back({"GJK", "the Gilbert–Johnson–Keerthi search", mode, HullMethod::gjk});
            }
        }
        return list;
    }();
    return all;
}

std::size_t place_in_list(const Detection& detection) {
    const auto is_used = [&](const ListedMethod& listed) { return listed.applied_to(detection) == detection; };
    return std::ranges::find_if(listed_methods(), is_used) - listed_methods().begin();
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
