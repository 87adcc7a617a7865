// The database as the console program uses it.
#pragma once

#include "db/database.h"
#include "games/core/support/files.h"

#include <iostream>

/// Waits long for a lock, as there is no window to keep alive, and prints its notices when it goes.
class ConsoleDatabase : public Database
{
public:
    explicit ConsoleDatabase(const std::optional<std::string>& folder)
        : Database(folder ? PathFromUtf8(*folder) : DefaultDataFolder(), std::chrono::seconds(20))
    {
    }

    ~ConsoleDatabase()
    {
        for (const Message& notice : TakeNotices())
            std::cerr << "formcade-cli: " << notice.English() << '\n';
    }
};
