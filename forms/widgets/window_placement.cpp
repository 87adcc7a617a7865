#include "forms/widgets/window_placement.h"

#include "forms/widgets/art.h"

#include <wx/display.h>
#include <wx/icon.h>
#include <wx/sizer.h>

void SetProgramIcon(wxTopLevelWindow& window)
{
    window.CallAfter([&window] {  // the window need not wait for it
        wxIconBundle icons;
        for (const int size : {16, 48})
            icons.AddIcon(ArtBundle("icon", size).GetIconFor(&window));
        window.SetIcons(icons);
    });
}

void PlaceWindow(wxTopLevelWindow& window, Settings& settings, const std::string& key, wxSize defaultSize)
{
    SetProgramIcon(window);
    // GTK learns the size of a window's title bar only once it is shown, so room is left for it.
    const wxSize screen = wxDisplay().GetClientArea().GetSize() - window.FromDIP(wxSize(16, 40));
    wxSize smallest = window.GetSizer()->ComputeFittingClientSize(&window);
    smallest.DecTo(window.WindowToClientSize(screen));
    window.SetMinClientSize(smallest);

    wxSize size = window.FromDIP(wxSize(settings.GetNumber(key + ".width", defaultSize.x),
                                        settings.GetNumber(key + ".height", defaultSize.y)));
    size.DecTo(window.WindowToClientSize(screen));
    size.IncTo(smallest);
    window.SetClientSize(size);
    window.Centre();
    if (settings.GetNumber(key + ".maximized", 0) != 0)
        window.Maximize();

    window.Bind(wxEVT_CLOSE_WINDOW, [&window, &settings, key](wxCloseEvent& event) {
        event.Skip();
        if (window.IsFullScreen() || window.IsIconized())
            return;
        settings.SetNumber(key + ".maximized", window.IsMaximized() ? 1 : 0);
        if (window.IsMaximized())
            return;
        const wxSize now = window.ToDIP(window.GetClientSize());
        settings.SetNumber(key + ".width", now.x);
        settings.SetNumber(key + ".height", now.y);
    });
}

void FillWith(wxWindow& frame, wxWindow* panel)
{
    frame.SetSizer(new wxBoxSizer(wxVERTICAL));
    frame.GetSizer()->Add(panel, wxSizerFlags(1).Expand());
}

void ReturnFocusFrom(const wxWindow& dialog)
{
    if (wxWindow* parent = wxGetTopLevelParent(dialog.GetParent()); parent != nullptr && parent->IsShown())
        parent->Raise();
}
