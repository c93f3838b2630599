#include "io/system/replace_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace hitlab {
namespace {

namespace fs = std::filesystem;

Error last_error() { return {std::strerror(errno)}; }

}  // namespace

std::optional<Error> replace_file(const fs::path& file, std::string_view bytes) {
    std::error_code failure;
    const fs::path target = fs::weakly_canonical(file, failure);
    if (failure) return Error{failure.message()};
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return Error{"it is not a plain file"};
    if (exists && access(target.c_str(), W_OK) != 0) return last_error();

    // A rename is atomic only within one file system, so the draft lies beside its target.
    const fs::path draft = target.parent_path() / (".hitlab-" + std::to_string(getpid()) + ".part");
    unlink(draft.c_str());
    std::FILE* out = std::fopen(draft.c_str(), "wbx");
    if (out == nullptr) return last_error();
    if (exists) fchmod(fileno(out), old.st_mode & 0777);

    std::optional<Error> error;
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size() && std::fflush(out) == 0;
    if (!written || fsync(fileno(out)) != 0) error = last_error();
    if (std::fclose(out) != 0 && !error) error = last_error();
    if (!error && std::rename(draft.c_str(), target.c_str()) != 0) error = last_error();
    if (error) unlink(draft.c_str());
    return error;
}

}  // namespace hitlab
