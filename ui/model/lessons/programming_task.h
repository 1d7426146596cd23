#pragma once

#include "ui/model/lessons/class_marks.h"
#include "ui/model/lessons/programs.h"
#include "ui/model/lessons/task_report.h"
#include "ui/model/session/memory.h"

namespace coin {

/// The language that a programming class has chosen, the mark of the output that it gave last,
/// and the marks of a whole class.
struct ProgrammingTask {
    /// Only the language is kept.
    void keepIn(Memory& memory) const;
    void restore(const Memory& memory);

    std::size_t language = 0; ///< An index into `codeLanguages`.
    std::optional<TaskReport> report;
    ClassMarks marks;
};

} // namespace coin
