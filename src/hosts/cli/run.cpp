#include <algorithm>

#include "core/text/format.hpp"
#include "hitlab/simulation.hpp"
#include "hosts/cli/command.hpp"
#include "io/scene/state_json.hpp"
#include "io/system/clock.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::cli {
namespace {

constexpr std::int64_t max_ticks = 1'000'000'000'000;
constexpr std::array options{
    Option{"--ticks", "N", "How many ticks to run; 60 make a second (default: 0, the start)"},
    Option{"--events", "", "First list every event, one a line"},
    Option{"--bodies", "", "Add each body's name, position, angle and velocity to a state"},
    Option{"--every", "K", "Also print the state at the start and after every K ticks"},
};

/// Says on standard error how far a long run has come. It never cancels one.
class ProgressReport final : public TickWatcher {
public:
    void reach(std::int64_t made, std::int64_t total) {
        made_ = made;
        total_ = total;
    }

    void enter(TickStage /*stage*/) override {}
    [[nodiscard]] bool may_cancel() const override { return false; }

    Result<int> poll() override {
        const double seconds = (clock_ms() - started_ms_) / 1000;
        if (seconds < next_seconds_) return stride;
        const double whole = made_ > 0 ? seconds * static_cast<double>(total_) / static_cast<double>(made_) : seconds;
        if (whole < long_wait_seconds) return stride;
        next_seconds_ = seconds + std::min(seconds, longest_silence_seconds);
        tell(fmt::format("still running: {} of {} ticks in {} s", grouped(made_), grouped(total_),
                         grouped(static_cast<std::int64_t>(seconds))));
        return stride;
    }

private:
    static constexpr int stride = 64;
    /// A run that looks like ending sooner is not worth a remark.
    static constexpr double long_wait_seconds = 20;
    static constexpr double longest_silence_seconds = 10;

    double started_ms_ = clock_ms();
    double next_seconds_ = 2;
    std::int64_t made_ = 0;
    std::int64_t total_ = 0;
};

void print_events(const Simulation& simulation) {
    JsonWriter out;
    const auto put_body = [&](std::string_view key, std::string_view name_key, BodyId id) {
        out.key(key).whole(id);
        const std::string& name = simulation.body(id).source->name;
        if (!name.empty()) out.key(name_key).text(name);
    };
    for (const Event& event : simulation.events()) {
        out.begin_object().key("tick").whole(simulation.tick());
        out.key("event").text(event_names[static_cast<std::size_t>(event.kind)]);
        put_body("a", "a_name", event.a);
        if (event.kind == EventKind::border) {
            out.key("border").text(border_names[static_cast<std::size_t>(event.border)]);
        } else {
            put_body("b", "b_name", event.b);
        }
        print_line(out.key("time").number(event.time).end_object().take());
    }
}

/// Where the page opens this scene: at its moment if it has one, and otherwise at tick 0.
Result<Simulation> start_at_moment(Scene scene, const std::shared_ptr<ProgressReport>& progress, std::int64_t more,
                                   bool& certain) {
    progress->reach(0, more);
    Result<Simulation> simulation =
        Simulation::start(std::make_shared<const Scene>(std::move(scene)), {.watcher = progress});
    if (!simulation) return simulation;
    const std::optional<Moment>& moment = simulation->scene().moment;
    if (!moment) return simulation;
    if (moment->state) {
        if (std::optional<Error> error = simulation->restore(*moment->state)) return *error;
        return simulation;
    }
    while (simulation->tick() < moment->tick && !simulation->fault()) {
        certain = certain && simulation->certain();
        progress->reach(simulation->tick(), moment->tick + more);
        simulation->step();
    }
    return simulation;
}

int run(const Arguments& arguments) {
    const Result<std::int64_t> ticks = arguments.whole("--ticks", 0, 0, max_ticks);
    if (!ticks) return refuse_usage(ticks.error());
    const Result<std::int64_t> every = arguments.whole("--every", 0, 1, max_ticks);
    if (!every) return refuse_usage(every.error());
    Result<Scene> scene = open_source(arguments);
    if (!scene) return refuse_input(scene.error());
    const auto progress = std::make_shared<ProgressReport>();
    bool certain = true;  // of every tick so far, since each leads to the next
    Result<Simulation> simulation = start_at_moment(std::move(*scene), progress, *ticks, certain);
    if (!simulation) return refuse_input(simulation.error());

    const std::optional<Moment>& moment = simulation->scene().moment;
    const Input input{moment ? moment->pointer : std::nullopt};
    const std::int64_t replayed = moment && !moment->state ? moment->tick : 0;
    const bool lists_events = arguments.has("--events");
    const bool lists_bodies = arguments.has("--bodies");
    for (std::int64_t made = 0; !output_failed(); ++made) {
        if (const std::optional<Error>& fault = simulation->fault()) {
            return refuse_input({"the run stopped at tick " + grouped(simulation->tick()) + ": " + fault->message});
        }
        certain = certain && simulation->certain();
        if (lists_events) print_events(*simulation);
        if (made == *ticks || (*every > 0 && made % *every == 0))
            print_line(state_json(*simulation, lists_bodies, certain));
        if (made == *ticks) break;
        progress->reach(replayed + made, replayed + *ticks);
        simulation->step(input);
    }
    return done;
}

const Registration registration{{"run", "SOURCE", "Run a scene and print its state", options, run, source_help}};

}  // namespace
}  // namespace hitlab::cli
