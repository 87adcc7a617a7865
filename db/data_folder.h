// Where the database and the player's own levels are kept, unless --data-dir says otherwise.
#pragma once

#include <filesystem>

/// The per-user local data folder. Throws StoreError if the environment does not say where that is.
std::filesystem::path DefaultDataFolder();
