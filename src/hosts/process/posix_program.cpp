#ifndef __EMSCRIPTEN__

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "core/text/format.hpp"
#include "hosts/process/program.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace hitlab {
namespace {

/// For a program to finish by itself once its input has ended.
constexpr int grace_ms = 500;

std::atomic<pid_t> latest_group = 0;

class PosixProgram final : public Program {
public:
    PosixProgram() = default;
    PosixProgram(const PosixProgram&) = delete;
    PosixProgram& operator=(const PosixProgram&) = delete;

    ~PosixProgram() override {
        for (const int end : ends_) close(end);
        if (id_ == 0) return;
        for (int waited = 0; waited < grace_ms && !ending(); waited += 2) poll(nullptr, 0, 2);
        kill(-id_, SIGKILL);
        latest_group = 0;
        waitpid(id_, nullptr, 0);
    }

    /// Gives the errno.
    int spawn(std::vector<std::string> words, bool keep_errors) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        std::vector<int> theirs;
        for (int stream = 0; stream < (keep_errors ? 3 : 2); ++stream) {
            std::array<int, 2> ends{-1, -1};
            if (pipe(ends.data()) != 0) break;
            for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
            ends_[stream] = ends[stream == 0 ? 1 : 0];
            fcntl(ends_[stream], F_SETFL, O_NONBLOCK);
            posix_spawn_file_actions_adddup2(&actions, theirs.emplace_back(ends[stream == 0 ? 0 : 1]), stream);
        }
        // We ignore SIGPIPE, which it should not inherit.
        sigset_t usual;
        sigemptyset(&usual);
        sigaddset(&usual, SIGPIPE);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigdefault(&attributes, &usual);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
        std::vector<char*> arguments(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

        pid_t id = 0;
        const int error =
            ends_[1] < 0 ? EMFILE : posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
        if (error == 0) latest_group = id_ = id;
        for (const int end : theirs) close(end);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        return error;
    }

    void send(std::string_view text) override { unsent_ += text; }

    Heard listen(int milliseconds) override {
        // What it wrote before it ended is in the pipes by now.
        std::optional<std::string> ended = ending();
        std::array<pollfd, 3> watched{
            {{unsent_.empty() ? -1 : ends_[0], POLLOUT}, {ends_[1], POLLIN}, {ends_[2], POLLIN}}};
        poll(watched.data(), watched.size(), ended ? 0 : ends_[1] < 0 ? 2 : milliseconds);
        if (watched[0].revents != 0) {
            const ssize_t count = write(ends_[0], unsent_.data(), unsent_.size());
            unsent_.erase(0, count >= 0 ? static_cast<std::size_t>(count) : errno == EAGAIN ? 0 : unsent_.size());
        }
        Heard heard{read_from(ends_[1]), read_from(ends_[2])};
        if (heard.output.empty() && heard.errors.empty()) heard.ending = std::move(ended);
        return heard;
    }

private:
    static std::string read_from(int& end) {
        std::array<char, 1 << 16> bytes;
        const ssize_t count = end < 0 ? -1 : read(end, bytes.data(), bytes.size());
        if (count == 0) close(std::exchange(end, -1));
        return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

    /// It is not reaped here, so that its group's number cannot pass to another process.
    [[nodiscard]] std::optional<std::string> ending() const {
        siginfo_t info{};
        if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return {};
        if (info.si_code == CLD_EXITED) return fmt::format("exited with status {}", info.si_status);
        return fmt::format("was ended by signal {} ({})", info.si_status, strsignal(info.si_status));
    }

    pid_t id_ = 0;
    std::array<int, 3> ends_{-1, -1, -1};  ///< ours, of its three streams
    std::string unsent_;
};

}  // namespace

Result<std::unique_ptr<Program>> Program::start(const std::vector<std::string>& words, bool keep_errors) {
    std::signal(SIGPIPE, SIG_IGN);
    auto program = std::make_unique<PosixProgram>();
    if (const int error = program->spawn(words, keep_errors); error != 0) return Error{std::strerror(error)};
    return std::unique_ptr<Program>(std::move(program));
}

void end_programs_on_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, [](int caught) {
            if (const pid_t group = latest_group; group != 0) kill(-group, SIGKILL);
            std::signal(caught, SIG_DFL);
            std::raise(caught);
        });
    }
}

}  // namespace hitlab

#endif
