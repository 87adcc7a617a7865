// Files dragged to a window from a file manager.
#pragma once

#include <filesystem>
#include <functional>
#include <wx/window.h>

/// Calls `onDrop` with the first of the files that are dropped anywhere on the window.
void AcceptDroppedFile(wxWindow& window, const std::function<void(const std::filesystem::path&)>& onDrop);
