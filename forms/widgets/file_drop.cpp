// Files dragged to a window from a file manager.
#include "forms/widgets/messages.h"

#include <wx/window.h>

void AcceptDroppedFile(wxWindow& window, const std::function<void(const std::filesystem::path&)>& onDrop)
{
    window.DragAcceptFiles(true);
    window.Bind(wxEVT_DROP_FILES, [&window, onDrop](wxDropFilesEvent& event) {
        // Later, so that the program which the file came from does not wait on a message box.
        if (event.GetNumberOfFiles() > 0)
            window.CallAfter([onDrop, file = ToPath(*event.GetFiles())] { onDrop(file); });
    });
}
