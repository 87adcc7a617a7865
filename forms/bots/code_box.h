// A text box for Python: it indents with spaces, and can undo, which GTK's own cannot.
#pragma once

#include <optional>
#include <vector>
#include <wx/textctrl.h>

class CodeBox : public wxTextCtrl
{
public:
    explicit CodeBox(wxWindow* parent);

    /// It can be undone, unless it is the first text.
    void SetCode(const wxString& code);
    /// Lines count from 1.
    long LineAtCaret() const { return LineOf(GetInsertionPoint()) + 1; }
    void SelectLine(long line);

    void StepBack() { Restore(m_before, m_after); }
    void StepForward() { Restore(m_after, m_before); }
    /// Moves the selected lines by one level.
    void Shift(bool isOutward);

private:
    struct Snapshot
    {
        wxString code;
        long caret = 0;
    };

    void OnKey(wxKeyEvent& event);
    void NoteChange();
    void Restore(std::vector<Snapshot>& from, std::vector<Snapshot>& to);
    void StartLine();
    long LineOf(long position) const;

    std::optional<Snapshot> m_now;
    std::vector<Snapshot> m_before;
    std::vector<Snapshot> m_after;
};
