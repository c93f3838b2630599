#pragma once

#include <string>
#include <vector>

#include "hitlab/progress.hpp"
#include "io/checking/dialogue.hpp"

namespace hitlab {

struct ProgramExam {
    checking::ExamRequest request;
    std::vector<std::string> words;
    double patience = 10;   ///< seconds, for any one answer
    bool keep_log = false;  ///< the end of its standard error, which otherwise goes to ours
};

/// Starts the program, and puts the exam's cases to it. A mishap's message goes on from "the program".
checking::ExamResult examine_program(const ProgramExam& exam, const Drafting<checking::ExamResult>& progress = {});

}  // namespace hitlab
