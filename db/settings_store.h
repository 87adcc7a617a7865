// Remembered colours, options and window sizes.
#pragma once

#include "db/database.h"

#include <map>

using SettingsMap = std::map<std::string, std::string>;

SettingsMap LoadSettings(Database& database);

/// Writes these keys and leaves the others alone, so that two running copies do not undo each other.
void SaveSettings(Database& database, const SettingsMap& changes);
