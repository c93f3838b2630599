#pragma once

#include <memory>
#include <utility>

#include "gui/model/wire.hpp"
#include "hitlab/progress.hpp"
#include "io/system/clock.hpp"

namespace hitlab {

using JobId = std::uint32_t;
/// Takes a message from a job to whoever started it. False once that has lost interest.
using JobSender = std::function<bool(std::string_view message)>;
/// A job's function, from packed request to messages. Both ends are one program, so its address serves as its name.
using JobEntry = void (*)(std::string request, const JobSender& send);

class Jobs;

/// What is known of a job at the end that started it.
struct JobState {
    struct Report {
        double share = 0;
        bool has_value = false;
        bool last = false;
    };

    ~JobState();

    Jobs* jobs = nullptr;
    JobId id = 0;
    std::shared_ptr<void> (*unpack)(Wire&) = nullptr;
    Deadline youth{400};
    Report report;
    std::shared_ptr<void> value;  ///< whole once there are no takers left
    std::deque<std::function<void(std::string_view)>> takers;
    bool failed = false;
};

/// Long work under way, or none. Dropping it cancels the work.
template <class Value>
class Job {
public:
    Job() = default;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}

    /// Until its result has been taken, or its worker has died.
    [[nodiscard]] bool running() const { return state_ && !state_->failed; }
    [[nodiscard]] bool failed() const { return state_ && state_->failed; }
    /// Cancelling costs a Worker, so what follows a slider lets a young job finish before it starts the next.
    [[nodiscard]] bool young() const { return running() && !state_->youth.passed(); }
    [[nodiscard]] double progress() const { return state_ ? state_->report.share : 1; }

    /// The newest draft or, if it is then no longer running, the result. Each comes once.
    std::optional<Value> take() {
        if (!state_ || !state_->value || !state_->takers.empty()) return {};
        const auto value = std::static_pointer_cast<Value>(std::exchange(state_->value, {}));
        if (state_->report.last) state_.reset();
        return std::move(*value);
    }

private:
    std::shared_ptr<JobState> state_;
};

/// Runs plain functions away from the screen's thread, with no shared memory. A host supplies the threads or Workers.
/// It must outlive its jobs.
class Jobs {
public:
    virtual ~Jobs() = default;

    /// `Function` is `Value(const Request&, const Drafting<Value>&)`.
    template <auto Function, class Request>
    auto start(const Request& request) {
        using Value = std::invoke_result_t<decltype(Function), const Request&, std::nullptr_t>;
        return start_by<Value>(request, [&](JobId id, std::string packed) {
            launch(id, work<Function, Request, Value>, std::move(packed));
        });
    }

    /// For work that a host runs in a way of its own. `begin` gets its id and the packed request, and the host then
    /// delivers `last_message` of its result.
    template <class Value, class Request, class Begin>
    Job<Value> start_by(const Request& request, Begin begin) {
        const auto state = std::make_shared<JobState>();
        state->unpack = [](Wire& wire) -> std::shared_ptr<void> {
            auto value = std::make_shared<Value>();
            wire(*value);
            return value;
        };
        Wire wire(false);
        wire(request);
        begin(adopt(state), std::move(wire.bytes));
        return Job<Value>(state);
    }

    /// No list in the value may be so long as to go in parts.
    template <class Value>
    static std::string last_message(const Value& value) {
        const JobState::Report head{1, true, true};
        Wire wire(true);
        wire(head, value);
        return std::move(wire.bytes);
    }

    /// For the host, between frames: a message that a job has sent, or an empty one if its worker has died.
    void deliver(JobId id, std::string_view message);

private:
    friend JobState;

    virtual void launch(JobId id, JobEntry entry, std::string request) = 0;
    virtual void cancel(JobId id) = 0;
    JobId adopt(const std::shared_ptr<JobState>& state);

    /// At the worker's end.
    template <auto Function, class Request, class Value>
    static void work(std::string packed, const JobSender& send) {
        Request request;
        Wire(std::exchange(packed, {}), false)(request);
        bool wanted = true;
        const auto report = [&](double share, const std::optional<Value>& value, bool last) {
            const JobState::Report head{share, value.has_value(), last};
            Wire wire(true);
            wire(head);
            if (value) wire(*value);
            wanted = wanted && send(wire.bytes);
            for (const std::string_view part : wire.parts) wanted = wanted && send(part);
        };
        Deadline quiet(50);
        const Drafting<Value> progress = [&](double share, const std::function<Value()>& draft) {
            if (!wanted || !quiet.passed()) return wanted;
            report(share, draft ? std::optional(draft()) : std::nullopt, false);
            quiet = Deadline(50);
            return wanted;
        };
        report(1, Function(request, progress), true);
    }

    std::map<JobId, JobState*> states_;
    JobId last_id_ = 0;
};

}  // namespace hitlab
