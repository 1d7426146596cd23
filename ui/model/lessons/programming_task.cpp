#include "ui/model/lessons/programming_task.h"

namespace coin {

void ProgrammingTask::keepIn(Memory& memory) const {
    memory["codeLanguage"] = codeLanguages.at(language).folder;
}

void ProgrammingTask::restore(const Memory& memory) {
    language = 0;
    for (std::size_t index = 0; index < codeLanguages.size(); ++index) {
        if (memory["codeLanguage"] == codeLanguages.at(index).folder) {
            language = index;
        }
    }
}

} // namespace coin
