// Shows a Transcript's text, with a heading and a colour for each voice.
#pragma once

#include <string>
#include <wx/textctrl.h>

class LogView : public wxTextCtrl
{
public:
    explicit LogView(wxWindow* parent);

    /// Its end is in view, as that is where a crash is told.
    void ShowLog(const std::string& transcript);

private:
    void Append(const wxString& text, const wxColour& color);

    std::string m_shown;
};

/// The end of a transcript, in whole lines. A text box takes longer than a frame to fill with much more.
std::string EndOfLog(const std::string& transcript);
