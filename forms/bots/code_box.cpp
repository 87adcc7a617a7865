#include "forms/bots/code_box.h"

namespace
{
constexpr std::size_t kIndentWidth = 4;
constexpr std::size_t kMostUndoneLetters = 8'000'000;

wxString Indent()
{
    return {' ', kIndentWidth};
}
}

CodeBox::CodeBox(wxWindow* parent)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, parent->FromDIP(wxSize(300, 200)),
                 wxTE_MULTILINE | wxTE_RICH2 | wxTE_DONTWRAP | wxTE_PROCESS_TAB | wxTE_NOHIDESEL,
                 wxDefaultValidator, "code")
{
    SetOwnFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    Bind(wxEVT_CHAR_HOOK, &CodeBox::OnKey, this);
    // Afterwards, so that typing over a selection is one step and not two.
    Bind(wxEVT_TEXT, [this](wxCommandEvent&) { CallAfter(&CodeBox::NoteChange); });
}

void CodeBox::SetCode(const wxString& code)
{
    ChangeValue(code);
    SetInsertionPoint(0);
    NoteChange();
}

void CodeBox::NoteChange()
{
    Snapshot now{GetValue(), GetInsertionPoint()};
    if (m_now && m_now->code != now.code)
    {
        if (m_before.size() * now.code.size() > kMostUndoneLetters)
            m_before.erase(m_before.begin());
        m_before.push_back(*m_now);
        m_after.clear();
    }
    m_now = std::move(now);
}

void CodeBox::Restore(std::vector<Snapshot>& from, std::vector<Snapshot>& to)
{
    NoteChange();
    if (from.empty() || !m_now)
        return;
    const long caret = m_now->caret;
    to.push_back(std::exchange(*m_now, from.back()));
    from.pop_back();
    ChangeValue(m_now->code);
    SetInsertionPoint(
        std::clamp(caret + static_cast<long>(m_now->code.size()) - static_cast<long>(to.back().code.size()),
                   0L, GetLastPosition()));
    ShowPosition(GetInsertionPoint());
}

long CodeBox::LineOf(long position) const
{
    long column = 0;
    long line = 0;
    PositionToXY(position, &column, &line);
    return line;
}

void CodeBox::SelectLine(long line)
{
    if (const long start = XYToPosition(0, line - 1); start >= 0)
    {
        SetSelection(start, start + GetLineLength(line - 1));
        ShowPosition(start);
    }
}

/// Python takes a tab among spaces for an error.
void CodeBox::OnKey(wxKeyEvent& event)
{
    if (event.GetKeyCode() == WXK_TAB && !event.HasModifiers() && (event.ShiftDown() || HasSelection()))
        Shift(event.ShiftDown());
    else if (event.GetKeyCode() == WXK_TAB && !event.HasModifiers())
        WriteText(Indent());
    else if (event.GetKeyCode() == WXK_RETURN && !event.HasAnyModifiers())
        StartLine();
    else
        event.Skip();
}

void CodeBox::Shift(bool isOutward)
{
    long from = 0;
    long to = 0;
    GetSelection(&from, &to);
    const long first = LineOf(from);
    const long last = LineOf(std::max(from, to - 1));
    wxString shifted;
    for (long line = first; line <= last; ++line)
    {
        const wxString text = GetLineText(line);
        shifted +=
            (line == first ? "" : "\n") +
            (isOutward ? text.Mid(std::min(kIndentWidth, text.find_first_not_of(' '))) : Indent() + text);
    }
    const long start = XYToPosition(0, first);
    Replace(start, XYToPosition(0, last) + GetLineLength(last), shifted);
    if (from != to)
        SetSelection(start, XYToPosition(0, last) + GetLineLength(last));
}

void CodeBox::StartLine()
{
    const long line = LineOf(GetInsertionPoint());
    wxString before = GetRange(XYToPosition(0, line), GetInsertionPoint());
    const wxString indent = before.Left(before.find_first_not_of(" \t"));
    WriteText("\n" + indent + (before.Trim().EndsWith(":") ? Indent() : wxString()));
}
