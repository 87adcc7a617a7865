// Where the database and the player's own levels are kept, unless --data-dir says otherwise.
#include "db/database.h"

#include <cstdlib>

namespace fs = std::filesystem;

fs::path DefaultDataFolder()
{
#ifdef _WIN32
    if (const wchar_t* named = _wgetenv(L"FORMCADE_DATA_DIR"); named != nullptr && *named != 0)
        return named;
    if (const wchar_t* local = _wgetenv(L"LOCALAPPDATA"))
        return fs::path(local) / "Formcade";
#else
    if (const char* named = std::getenv("FORMCADE_DATA_DIR"); named != nullptr && *named != 0)
        return named;
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && fs::path(data).is_absolute())
        return fs::path(data) / "formcade";
    if (const char* home = std::getenv("HOME"))
        return fs::path(home) / ".local/share/formcade";
#endif
    throw StoreError(Message("Formcade cannot tell where your data folder is. Give one with --data-dir."));
}
