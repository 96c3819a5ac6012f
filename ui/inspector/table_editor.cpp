#include "ui/inspector/table_editor.h"

#include "core/animators/animator.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/text_field.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>

namespace orrery {
namespace {

constexpr std::size_t mostRowsShown = 20;

} // namespace

class TableEditor::Cell : public Binding {
public:
    Cell(TableEditor& table, std::size_t row, std::size_t column)
        : Binding(table.page_.workspace(), table.cellProperties_[column], table.fields_), table_(table), row_(row),
          column_(column), value_(table.recordOf(table.page_.ids().back()).schema()) {}

    void refresh(const TableRows& rows) {
        value_.setValue(description(), rows[table_.firstShown_ + row_][column_]);
        emit changed();
    }

    bool mayLinkToWorld() const override { return true; }

private:
    const Record& record(std::size_t) const override { return value_; }

    Outcome show(const Update& update) override {
        workspace().document().cancelPreview();
        TableRows rows = table_.rows();
        double& number = rows.at(table_.firstShown_ + row_)[column_];
        number = std::get<double>(update(number));
        return table_.preview(rows);
    }

    TableEditor& table_;
    std::size_t row_;
    std::size_t column_;
    Record value_;
};

TableEditor::TableEditor(Page& page, const Schema& kind, Part part, int index)
    : page_(page), part_(part), index_(index), columns_(columnsOf(kind)), fields_(new QWidget),
      problem_(plainLabel({}, "error")), hint_(plainLabel({}, "hint")),
      add_(iconButton("add", tr("Add a row at the present time"))) {
    for (const Property* column : columns_) {
        Property& cell = cellProperties_.emplace_back(*column);
        cell.type = column->type == ValueType::Links ? ValueType::Link : ValueType::Number;
        cell.initial = 0.0;
    }
    add_->setObjectName("add-row");
    add_->setText(tr("Add at this frame"));
    add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(fields_);
    for (QLabel* label : {problem_, hint_}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(add_, 0, Qt::AlignLeft);
    connect(add_, &QToolButton::clicked, this, &TableEditor::addRow);
    connect(&page, &Page::valuesChanged, this, &TableEditor::refresh);
    connect(&page, &Page::timeChanged, this, &TableEditor::followTime);
    followTime();
}

const Record& TableEditor::recordOf(NodeId id) const {
    return page_.workspace().scene().record({id, part_, index_});
}

Outcome TableEditor::preview(const TableRows& rows) {
    Document& document = page_.workspace().document();
    Record record = recordOf(page_.ids().back());
    setRows(record, rows);
    const auto check = part_ == Part::Animator ? kindOfAnimator(record).check : nullptr;
    if (const Outcome sound = check ? check(record) : Outcome(); !sound) {
        return failure(tr("Not changed: %1.").arg(sound.error()));
    }
    std::vector<ValueEdit> edits;
    for (const NodeId id : page_.ids()) {
        for (const Property* column : columns_) {
            edits.push_back({{id, part_, index_}, column, record.value(*column)});
        }
    }
    const QString title =
        tr("Edit %1: %2").arg(nodesInWords(document.scene(), page_.ids()), translatedLabel(record.schema().label));
    return document.preview(title, [&] { return document.setValues(title, std::move(edits)); });
}

void TableEditor::set(const TableRows& rows) {
    Document& document = page_.workspace().document();
    document.commitPreview();
    page_.workspace().report(preview(rows));
    document.commitPreview();
}

void TableEditor::addRow() {
    TableRows all = rows();
    std::vector<double> row(columns_.size());
    row.front() = page_.workspace().clock().moment().seconds;
    if (std::ranges::any_of(all, [&](const auto& other) { return other.front() == row.front(); })) {
        page_.workspace().report(
            Outcome(failure(tr("There is a row at this frame already. Go to another frame first."))));
        return;
    }
    all.insert(std::ranges::upper_bound(all, row), row);
    set(all);
}

void TableEditor::makeFields(std::size_t rowCount) {
    auto* fresh = new QWidget;
    delete layout()->replaceWidget(fields_, fresh);
    fields_->hide();
    std::exchange(fields_, fresh)->deleteLater();
    cells_.clear();

    auto* grid = new QGridLayout(fields_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    const auto columnCount = static_cast<int>(columns_.size());
    for (int column = 0; rowCount > 0 && column < columnCount; ++column) {
        QLabel* heading = plainLabel(translatedLabel(columns_[column]->label), "hint");
        heading->setToolTip(translatedLabel(columns_[column]->help));
        grid->addWidget(heading, 0, column);
        grid->setColumnStretch(column, columns_[column]->type == ValueType::Links ? 2 : 1);
    }
    for (int row = 0; std::cmp_less(row, rowCount); ++row) {
        for (int column = 0; column < columnCount; ++column) {
            Cell* cell = cells_.emplace_back(new Cell(*this, row, column));
            grid->addWidget(newEditor(*cell), row + 1, column);
            connect(cell, &Binding::problemChanged, this, [this](const QString& text) {
                problem_->setText(text);
                problem_->setVisible(!text.isEmpty());
            });
        }
        QToolButton* remove = iconButton("remove", tr("Remove this row"));
        remove->setObjectName("remove-row");
        grid->addWidget(remove, row + 1, columnCount);
        connect(remove, &QToolButton::clicked, this, [this, row] {
            TableRows all = rows();
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(firstShown_) + row);
            set(all);
        });
    }
}

void TableEditor::followTime() {
    const std::span<const double> times =
        std::get<Numbers>(recordOf(page_.ids().back()).value(*columns_.front())).all();
    const auto passed = static_cast<std::size_t>(
        std::ranges::upper_bound(times, page_.workspace().clock().moment().seconds) - times.begin());
    const auto* field = qobject_cast<TextField*>(QApplication::focusWidget());
    // The rows must not change under a value that is being typed.
    if (times.size() > mostRowsShown && !(field && field->isTyping())) {
        firstShown_ = passed - std::min(passed, mostRowsShown / 2);
        refresh();
    }
}

void TableEditor::refresh() {
    const TableRows all = rows();
    const bool isMixed = std::ranges::any_of(page_.ids(), [&](NodeId id) { return rowsOf(recordOf(id)) != all; });
    const std::size_t shown = isMixed ? 0 : std::min(all.size(), mostRowsShown);
    firstShown_ = std::min(firstShown_, all.size() - shown);
    if (shown * columns_.size() != cells_.size()) {
        makeFields(shown);
    }
    std::ranges::for_each(cells_, [&](Cell* cell) { cell->refresh(all); });
    problem_->hide();
    hint_->setText(isMixed ? tr("The nodes have different rows. Select one to edit its own.")
                           : tr("Rows %1 to %2 of %3. Go to another frame for the others.")
                                 .arg(firstShown_ + 1)
                                 .arg(firstShown_ + shown)
                                 .arg(all.size()));
    hint_->setVisible(isMixed || shown < all.size());
    add_->setVisible(!isMixed);
}

} // namespace orrery
