#include "ui/model/lessons/class_folder.h"

#include "ui/model/lessons/program_output.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QDir>

#include <filesystem>
#include <set>

namespace coin {
namespace {

// Qt's own listing would leave out, without a word, a file whose name is not UTF-8.
namespace fs = std::filesystem;

const QStringList textExtensions{"txt", "csv", "tsv"};
const QStringList documentExtensions{"doc", "docx", "gdoc", "numbers", "odp", "ods", "odt", "pages",
                                     "pdf", "ppt",  "pptx", "rtf",     "wps", "xls", "xlsx"};

class FolderWalk {
public:
    explicit FolderWalk(const QString& folder) {
        waiting_.push_back(QFileInfo(folder).filesystemFilePath());
        while (!waiting_.empty() && !hasTooMany()) {
            const fs::path next = waiting_.back();
            waiting_.pop_back();
            list(next);
        }
    }

    [[nodiscard]] bool hasTooMany() const { return found.size() > ClassFolder::mostFiles; }

    QList<ClassFolder::File> found;

private:
    void list(const fs::path& folder) {
        std::error_code error;
        // A link may lead back to a folder that has been listed.
        if (const fs::path real = fs::canonical(folder, error);
            !error && !listed_.insert(real).second) {
            return;
        }
        for (fs::directory_iterator each(folder, error);
             !error && each != fs::directory_iterator() && !hasTooMany(); each.increment(error)) {
            take(*each);
        }
        if (error) {
            found.append({pathOf(folder), fill(ClassFolder::tr("This folder cannot be read: %1."),
                                               QString::fromLocal8Bit(error.message()))});
        }
    }

    void take(const fs::directory_entry& entry) {
        const QFileInfo file(entry.path());
        // Word's ~$ files are hidden only on Windows, and a dot hides a file everywhere else.
        const QString name = file.fileName();
        if (name.startsWith(u'.') || name.startsWith("~$") || file.isHidden()) {
            return;
        }
        std::error_code unknown; // Reading the file will then name the cause.
        const QString extension = file.suffix().toLower();
        if (entry.is_directory(unknown)) {
            waiting_.push_back(entry.path());
        } else if (documentExtensions.contains(extension)) {
            found.append({pathOf(entry.path()), ProgramOutput::refusalOfDocument(extension)});
        } else if (textExtensions.contains(extension) && !entry.is_other(unknown)) {
            found.append({pathOf(entry.path())});
        }
    }

    static QString pathOf(const fs::path& path) { return QFileInfo(path).filePath(); }

    std::vector<fs::path> waiting_;
    std::set<fs::path> listed_;
};

} // namespace

QList<ClassFolder::File> ClassFolder::filesIn(const QString& folder) {
    FolderWalk walk(folder);
    const QString name = QDir::toNativeSeparators(folder);
    if (walk.hasTooMany()) {
        throw BadInput(
            fill(tr("“%1” holds more than %2 files to mark. Mark its folders one at a time."), name,
                 mostFiles));
    }
    if (walk.found.isEmpty()) {
        throw BadInput(fill(tr("“%1” holds no .txt, .csv or .tsv file to mark."), name));
    }
    std::ranges::sort(walk.found, {}, &File::path);
    for (File& file : walk.found) {
        file.path = QDir::toNativeSeparators(file.path);
    }
    return walk.found;
}

} // namespace coin
