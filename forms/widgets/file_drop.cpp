#include "forms/widgets/file_drop.h"

#include "forms/widgets/wx_text.h"

void AcceptDroppedFile(wxWindow& window, const std::function<void(const std::filesystem::path&)>& onDrop)
{
    window.DragAcceptFiles(true);
    window.Bind(wxEVT_DROP_FILES, [&window, onDrop](wxDropFilesEvent& event) {
        // Later, so that the program which the file came from does not wait on a message box.
        if (event.GetNumberOfFiles() > 0)
            window.CallAfter([onDrop, file = ToPath(*event.GetFiles())] { onDrop(file); });
    });
}
