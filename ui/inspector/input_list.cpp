#include "core/animators/formulas.h"
#include "core/animators/joint_values.h"
#include "core/text/formula.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/inspector/item_list.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>

namespace orrery {

namespace {

/// Where an expression has this name, and not a number such as 1e3 that ends in it.
QRegularExpression usesOf(const QString& name) {
    return QRegularExpression(QStringLiteral(R"((?<![\w.])%1\b)").arg(QRegularExpression::escape(name)),
                              QRegularExpression::CaseInsensitiveOption);
}

class InputList : public ItemList {
public:
    InputList(Page& page, int index) : ItemList(page, index, formulas::inputs, Text::tr("Read a node or a joint")) {}

private:
    Record inputAt(std::size_t row) const { return animator()[formulas::inputs].all().at(itemAt(row)); }

    template <class Edit>
    Outcome editInput(Record& formula, std::size_t row, Edit edit) const {
        std::vector<Record> inputs = formula[formulas::inputs].all();
        edit(inputs.at(itemAt(row)));
        formula.set(formulas::inputs, Records(std::move(inputs)));
        return {};
    }

    Outcome setField(Record& formula, std::size_t row, const Property& property, const Value& value) const {
        return editInput(formula, row, [&](Record& input) {
            if (&property == &formulaInputs::name) {
                formula.set(formulas::expression, formula[formulas::expression].replace(
                                                      usesOf(input[formulaInputs::name]), std::get<QString>(value)));
            }
            input.setValue(property, value);
            if (!jointNamed(workspace().scene(), input[formulaInputs::node], input[formulaInputs::joint]) &&
                &property == &formulaInputs::node) {
                input.set(formulaInputs::joint, QString());
            }
        });
    }

    QWidget* newField(std::size_t row, const Property& property, QWidget* owner) {
        QWidget* editor = newEditor(bind(
            property, owner, [this, row, &property] { return inputAt(row).value(property); },
            [this, row, &property](Record& formula, const Value& value) {
                return setField(formula, row, property, value);
            }));
        editor->setObjectName(QStringLiteral("input-") + property.key);
        editor->setToolTip(translatedLabel(property.help));
        return editor;
    }

    /// The quantities of a place, and then the node's joints.
    QWidget* newQuantityBox(std::size_t row) {
        auto* box = new ChoiceBox;
        box->setObjectName("input-quantity");
        box->setAccessibleName(translatedLabel(formulaInputs::quantity.label));
        box->setToolTip(translatedLabel(formulaInputs::quantity.help));
        connect(this, &ItemList::refreshed, box, [this, box, row] {
            const Scene& scene = workspace().scene();
            const Record input = inputAt(row);
            const NodeId id = input[formulaInputs::node];
            box->clear();
            for (const Choice& choice : formulaInputs::quantity.choices) {
                box->addItem(translatedLabel(choice.label));
            }
            for (const int index : scene.contains(id) ? joint::indexesIn(scene.node(id)) : std::vector<int>()) {
                const QString name = jointName(scene, {id, Part::Animator, index});
                box->addItem(Text::tr("Joint %1").arg(oneLine(name)), name);
            }
            box->setCurrentIndex(input.isInitial(formulaInputs::joint)
                                     ? static_cast<int>(input[formulaInputs::quantity])
                                     : box->findData(input[formulaInputs::joint]));
        });
        connect(box, &QComboBox::activated, this, [this, box, row](int index) {
            const QString name = box->itemData(index).toString();
            change([&](Record& formula) {
                return editInput(formula, row, [&](Record& input) {
                    input.set(formulaInputs::joint, name).setValue(formulaInputs::quantity, name.isEmpty() ? index : 0);
                    input.set(formulaInputs::frame, name.isEmpty() ? input[formulaInputs::frame] : worldId);
                });
            });
        });
        return box;
    }

    std::size_t count() const override { return animator()[formulas::inputs].all().size(); }

    QWidget* newRow(std::size_t row) override {
        auto* block = new QWidget;
        auto* grid = new QGridLayout(block);
        grid->setContentsMargins(0, 0, 0, 3);
        grid->setSpacing(3);
        QWidget* name = newField(row, formulaInputs::name, block);
        name->setFixedWidth(8 * fontMetrics().horizontalAdvance(u'0'));
        grid->addWidget(name, 0, 0);
        grid->addWidget(plainLabel("=", "hint"), 0, 1, Qt::AlignRight);
        grid->addWidget(newQuantityBox(row), 0, 2);
        grid->setColumnStretch(2, 1);
        for (int line = 1; const Property* link : {&formulaInputs::node, &formulaInputs::frame}) {
            QLabel* label = plainLabel(translatedLabel(link->label), "hint");
            QWidget* picker = newField(row, *link, block);
            grid->addWidget(label, line, 0, 1, 2, Qt::AlignRight);
            grid->addWidget(picker, line++, 2);
            connect(this, &ItemList::refreshed, picker, [=, this] {
                label->setVisible(link->offered(inputAt(row)));
                picker->setVisible(link->offered(inputAt(row)));
            });
        }
        return block;
    }

    Outcome addItem(Record& formula) const override {
        std::vector<Record> inputs = formula[formulas::inputs].all();
        const auto isFree = [&](const QString& name) {
            return Formula::checkInputName(name) && std::ranges::none_of(inputs, [&](const Record& input) {
                       return input[formulaInputs::name].toLower() == name;
                   });
        };
        QString name = "a";
        for (int number = 1; !isFree(name); ++number) {
            name = number < 4 ? QString(QChar(u'a' + number)) : u'a' + QString::number(number);
        }
        inputs.push_back(Record(formulaInputs::schema).set(formulaInputs::name, name));
        formula.set(formulas::inputs, Records(std::move(inputs)));
        return {};
    }

    Outcome removeItem(Record& formula, std::size_t item) const override {
        std::vector<Record> inputs = formula[formulas::inputs].all();
        if (const QString name = inputs.at(item)[formulaInputs::name];
            formula[formulas::expression].contains(usesOf(name))) {
            return failure(Text::tr("the formula uses \"%1\", so take that out of it first").arg(name));
        }
        inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(item));
        formula.set(formulas::inputs, Records(std::move(inputs)));
        return {};
    }
};

} // namespace

QWidget* newInputList(Page& page, int index) {
    return new InputList(page, index);
}

} // namespace orrery
