#include "forms/widgets/waiting.h"

#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/timer.h>

using namespace std::chrono_literals;

void Await(wxWindow* parent, const std::function<bool(std::chrono::milliseconds)>& isDone,
           const Waiting& waiting)
{
    if (isDone(50ms))  // nobody notices that, and a dialog would only flash
        return;

    wxDialog dialog(parent, wxID_ANY, waiting.title.empty() ? _("Please Wait") : waiting.title,
                    wxDefaultPosition, wxDefaultSize, wxCAPTION);
    const auto text = [&] { return waiting.text ? waiting.text() : _("This takes a moment."); };
    auto* label = new wxStaticText(&dialog, wxID_ANY, wxControl::EscapeMnemonics(text()));
    auto* gauge = new wxGauge(&dialog, wxID_ANY, 100, wxDefaultPosition,
                              {label->GetBestSize().x + dialog.FromDIP(80), -1});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(label, wxSizerFlags().Expand().DoubleBorder());
    column->Add(gauge, wxSizerFlags().DoubleBorder(wxLEFT | wxRIGHT | wxBOTTOM));
    if (waiting.onCancel)
        column->Add(dialog.CreateButtonSizer(wxCANCEL),
                    wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxBOTTOM));
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();

    // The dialog stays until the work has ended, as that uses what its caller holds.
    const auto cancel = [&](wxEvent& /*event*/) {
        if (waiting.onCancel)
            waiting.onCancel();
    };
    dialog.Bind(wxEVT_BUTTON, cancel, wxID_CANCEL);
    dialog.Bind(wxEVT_CLOSE_WINDOW, cancel);
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent& /*event*/) {
        gauge->Pulse();
        UpdateLabel(*label, text());
        if (!isDone(0ms))
            return;
        timer.Stop();
        dialog.EndModal(wxID_OK);
    });
    timer.Start(30);
    dialog.ShowModal();
    ReturnFocusFrom(dialog);
}
