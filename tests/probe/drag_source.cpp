// Stands in for a file manager: a small window from which the file named on the command line is dragged.
#include <wx/app.h>
#include <wx/dnd.h>
#include <wx/frame.h>
#include <wx/panel.h>

namespace
{
class DragSource : public wxApp
{
    bool OnInit() override
    {
        auto* frame = new wxFrame(nullptr, wxID_ANY, "Drag Source", {0, 0}, {140, 100},
                                  wxDEFAULT_FRAME_STYLE | wxSTAY_ON_TOP);
        auto* panel = new wxPanel(frame);
        panel->Bind(wxEVT_LEFT_DOWN, [panel, file = argv[1]](wxMouseEvent&) {
            wxFileDataObject data;
            data.AddFile(file);
            wxDropSource(data, panel).DoDragDrop();
        });
        return frame->Show();
    }
};
}

int main(int count, char** words)
{
    wxApp::SetInstance(new DragSource);
    return wxEntry(count, words);
}
