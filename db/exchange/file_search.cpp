// Finds the files to merge.
#include "db/database_file.h"
#include "db/exchange/merge.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <sqlite3.h>

namespace fs = std::filesystem;

namespace
{
/// It follows no links to folders, which could lead in a circle.
void Search(const fs::path& top, MergeFileList& found, const std::function<bool()>& isStopped)
{
    for (std::vector<fs::path> folders{top}; !folders.empty() && !isStopped();)
    {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        std::error_code failure;
        for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator() && !isStopped();
             entry.increment(failure))
            if (std::error_code ignored; entry->is_directory(ignored) && !entry->is_symlink(ignored))
                folders.push_back(entry->path());
            else if (IsForMerging(entry->path()))
                found.files.push_back(entry->path());
            else
                ++found.passedOver;
        if (failure)
            found.files.push_back(folder);
    }
}
}

bool IsForMerging(const fs::path& file)
{
    if (std::error_code ignored; !fs::is_regular_file(file, ignored))  // opening a pipe would wait for ever
        return false;
    // One that is empty or spoilt is still somebody's hand-in, unless it is a system's hidden companion of
    // one.
    const std::string name = Lowercase(PathToUtf8(file.filename()));
    if (!name.starts_with('.') && name.find(std::string(".") + kResultsExtension) != std::string::npos)
        return true;
    try
    {
        return OpenDatabase(file, SQLite::OPEN_READONLY).execAndGet("PRAGMA application_id").getInt() ==
               kApplicationId;
    }
    catch (const SQLite::Exception& error)
    {
        return error.getErrorCode() != SQLITE_NOTADB &&
               (SuggestsDamage(error) || ExtensionOf(file) == kBackupExtension);
    }
}

Message MergeFileList::PassedOverText() const
{
    return {Plural("%s other file was passed over.", "%s other files were passed over."), passedOver};
}

MergeFileList FindFilesToMerge(const std::vector<fs::path>& paths, const std::function<bool()>& isStopped)
{
    MergeFileList found;
    for (const fs::path& path : paths)
    {
        const auto before = std::ssize(found.files);
        if (std::error_code ignored; fs::is_directory(path, ignored))
            Search(path, found, isStopped);
        std::sort(found.files.begin() + before, found.files.end());
        if (std::ssize(found.files) == before)
            found.files.push_back(path);
    }
    return found;
}
