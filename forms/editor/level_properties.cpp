#include "forms/editor/level_properties.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/text.h"

#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

LevelProperties::LevelProperties(wxWindow* parent, const Editing& editing, Draft& draft,
                                 std::function<void()> onChange)
    : wxPanel(parent), m_editing(editing), m_draft(draft), m_onChange(std::move(onChange))
{
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(8, 4)));
    grid->AddGrowableCol(1);
    const auto add = [&](Phrase label, const auto& make) {
        grid->Add(new wxStaticText(this, wxID_ANY, Worded(label) + ":"), wxSizerFlags().CentreVertical());
        auto* control = make();
        control->SetName(wxStripMenuCodes(ToWx(label.English())).Lower());
        grid->Add(control, wxSizerFlags().Expand());
        return control;
    };
    const auto addText = [&](Phrase label) {
        wxTextCtrl* text = add(label, [&] {
            return new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(150, -1)));
        });
        text->Bind(wxEVT_TEXT, &LevelProperties::OnText, this);
        return text;
    };
    const auto addSpin = [&](Phrase label, int lowest, int highest) {
        wxSpinCtrl* spin = add(label, [&] {
            return new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS,
                                  lowest, highest);
        });
        spin->Bind(wxEVT_SPINCTRL, &LevelProperties::OnSpin, this);
        return spin;
    };
    m_texts = {addText(Phrase("&Name")), addText(Phrase("&Author")), addText(Phrase("N&ote"))};
    m_width = addSpin(Phrase("&Width"), 1, kLargestSide);
    m_height = addSpin(Phrase("&Height"), 1, kLargestSide);
    for (const NumberProperty& number : editing.numbers)
        m_numbers.push_back(addSpin(number.title, number.lowest, number.highest));
    for (const WordProperty& property : editing.words)
    {
        wxChoice* choice = add(property.title, [&] { return new wxChoice(this, wxID_ANY); });
        for (const Phrase word : property.words)
            choice->Append(Worded(word).Capitalize());
        choice->Bind(wxEVT_CHOICE,
                     [this, &property](wxCommandEvent& event) { OnWord(property, event.GetSelection()); });
        m_words.push_back(choice);
    }
    SetSizer(grid);
    NameAfterLabels(*this);
}

void LevelProperties::ShowDraft()
{
    m_isFilling = true;
    const Level& level = m_draft.GetLevel();
    m_texts[0]->ChangeValue(ToWx(level.name));
    m_texts[1]->ChangeValue(ToWx(level.author));
    m_texts[2]->ChangeValue(level.comments.empty() ? wxString() : ToWx(level.comments.front()));
    m_width->SetValue(m_draft.Cells().width);
    m_height->SetValue(m_draft.Cells().height);
    for (std::size_t index = 0; const NumberProperty& number : m_editing.numbers)
    {
        const auto stored = level.properties.find(number.key);
        m_numbers[index++]->SetValue(stored == level.properties.end()
                                         ? number.defaultValue
                                         : ParseNumber<int>(stored->second).value_or(number.defaultValue));
    }
    for (std::size_t index = 0; const WordProperty& property : m_editing.words)
    {
        const auto stored = level.properties.find(property.key);
        const std::string word = stored == level.properties.end() ? "" : Lowercase(stored->second);
        const auto place = std::ranges::find(property.words, word, &Phrase::English);
        m_words[index++]->SetSelection(
            place == property.words.end() ? 0 : static_cast<int>(place - property.words.begin()));
    }
    m_isFilling = false;
}

void LevelProperties::OnWord(const WordProperty& property, int selection)
{
    m_draft.EndStep();
    m_draft.SetWord(property.key,
                    std::string(property.words.at(static_cast<std::size_t>(selection)).English()));
    m_draft.EndStep();
    m_onChange();
}

void LevelProperties::OnText(wxCommandEvent& /*event*/)
{
    m_draft.Describe(m_texts[0]->GetValue().utf8_string(), m_texts[1]->GetValue().utf8_string(),
                     m_texts[2]->GetValue().utf8_string());
    m_onChange();
}

void LevelProperties::OnSpin(wxCommandEvent& /*event*/)
{
    if (m_isFilling)
        return;
    m_draft.EndStep();
    const Size cells{m_width->GetValue(), m_height->GetValue()};
    if (cells != m_draft.Cells())
        m_draft.Resize(
            {std::max(cells.width, Draft::kSmallestSide), std::max(cells.height, Draft::kSmallestSide)});
    for (std::size_t index = 0; const NumberProperty& number : m_editing.numbers)
        m_draft.SetNumber(number.key, m_numbers[index++]->GetValue());
    m_draft.EndStep();
    ShowDraft();
    m_onChange();
}
