// What a screen reader is told about a control, and how the keyboard reaches one by its label.
#pragma once

#include <cstdint>

class wxKeyEvent;
class wxListView;
class wxString;
class wxWindow;

/// What a control that we draw ourselves is.
enum class Role : std::uint8_t
{
    Text,
    List,
    Picture,
    Chart
};

/// For a control whose own text does not say what it is. wxWindow::SetName reaches no screen reader.
void SetSpokenName(wxWindow& control, const wxString& name);
/// For one that we draw.
void SetSpokenName(wxWindow& control, const wxString& name, Role role);
/// What it shows now, in words.
void SetSpokenValue(wxWindow& control, const wxString& value);

/// Names the list, and has the row with the focus read out.
void SpeakRows(wxListView& list, const wxString& name);

/// Names each box, list and bar in the parent after the label that comes just before it.
void NameAfterLabels(wxWindow& parent);

/// If the key is the mnemonic of a label, gives the focus to the control after it. Wine does that only in
/// dialogs.
void FollowLabelMnemonic(wxKeyEvent& key);
