#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hitlab/result.hpp"

namespace hitlab {

/// Another program, spoken to through its standard input and output. It ends with this, and all that it has started.
class Program {
public:
    struct Heard {
        std::string output;
        std::string errors;                 ///< only if they are kept
        std::optional<std::string> ending;  ///< such as "exited with status 1", once all its output has been heard
    };

    /// The first word is looked for on the PATH. Unless they are kept, its errors go to our standard error.
    static Result<std::unique_ptr<Program>> start(const std::vector<std::string>& words, bool keep_errors);
    virtual ~Program() = default;

    /// It is written while `listen` waits.
    virtual void send(std::string_view text) = 0;
    /// Waits for anything to be heard, but no longer than this.
    virtual Heard listen(int milliseconds) = 0;
};

/// From now on, a signal that ends this process ends the latest program too, which is in a process group of its own.
void end_programs_on_signals();

}  // namespace hitlab
