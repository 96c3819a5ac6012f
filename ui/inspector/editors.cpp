#include "ui/inspector/editors.h"

#include "core/text/text.h"
#include "ui/inspector/color_editor.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/vector_field.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace orrery {
namespace {

bool isInDegrees(const Binding& binding) {
    const Unit unit = binding.description().unit;
    const bool followsChannel =
        unit == Unit::Channel || unit == Unit::ChannelPerSecond || unit == Unit::ChannelPerSecondSquared;
    return unit == Unit::Degrees || (followsChannel && binding.firstRecord()[waves::channel] == Channel::Rotate);
}

QString suffixOf(const Binding& binding) {
    const QString amount = isInDegrees(binding) ? QStringLiteral("°") : QString();
    switch (binding.description().unit) {
    case Unit::Seconds:
        return Text::tr("s");
    case Unit::ChannelPerSecond:
        return Text::tr("%1/s").arg(amount);
    case Unit::ChannelPerSecondSquared:
        return Text::tr("%1/s²").arg(amount);
    default:
        return amount;
    }
}

void connectField(TextField* field, Binding& binding) {
    QObject::connect(field, &TextField::committed, &binding, &Binding::commit);
    QObject::connect(field, &TextField::dropped, &binding.workspace(), &Workspace::refused);
    QObject::connect(field, &TextField::cancelled, &binding, &Binding::cancel);
    QObject::connect(field, &TextField::problemChanged, &binding, &Binding::problemChanged);
}

/// `number` finds the field's number inside a value.
void connectNumber(NumberField* field, Binding& binding, const std::function<double&(Value&)>& number) {
    connectField(field, binding);
    field->setNumberPreview([&binding, number](double typed) {
        return binding.preview(Binding::Update([&](Value value) {
            number(value) = typed;
            return value;
        }));
    });
    QObject::connect(&binding, &Binding::changed, field, [field, &binding, number] {
        field->setSuffix(suffixOf(binding));
        field->setStep(isInDegrees(binding) || binding.description().type == ValueType::Integer ? 1 : 0.1);
        field->setValue(binding.common([&](Value value) { return number(value); }));
    });
}

QWidget* numberEditor(Binding& binding) {
    auto* field = new NumberField;
    connectNumber(field, binding, [](Value& value) -> double& { return std::get<double>(value); });
    return field;
}

template <class Vector>
QWidget* vectorEditor(Binding& binding) {
    auto* editor = new VectorField(translatedLabel(binding.description().label), binding.description().components);
    for (int component = 0; component < Vector::length(); ++component) {
        connectNumber(&editor->field(component), binding,
                      [component](Value& value) -> double& { return std::get<Vector>(value)[component]; });
    }
    return editor;
}

QWidget* lineEditor(Binding& binding) {
    auto* field = new TextField;
    connectField(field, binding);
    field->setPreview([&binding](const QString& text) { return binding.preview(Value(text)); });
    QObject::connect(&binding, &Binding::changed, field, [field, &binding] {
        const std::optional<QString> text = binding.common<QString>();
        field->setPlaceholderText(text ? QString() : Text::tr("mixed"));
        field->setSettledText(text.value_or(QString()));
    });
    return field;
}

class ParagraphEditor : public QPlainTextEdit {
public:
    explicit ParagraphEditor(Binding& binding) : binding_(binding) {
        setTabChangesFocus(true);
        setFixedHeight(9 * fontMetrics().lineSpacing());
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            if (!syncing_) {
                const QScopedValueRollback guard(syncing_, true);
                binding_.preview(Value(toPlainText()));
            }
        });
        connect(&binding, &Binding::changed, this, [this] {
            if (const QString text = binding_.common<QString>().value_or(QString());
                !syncing_ && text != toPlainText()) {
                const QScopedValueRollback guard(syncing_, true);
                setPlainText(text);
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            binding_.cancel();
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        binding_.commit();
        QPlainTextEdit::focusOutEvent(event);
    }

private:
    Binding& binding_;
    bool syncing_ = false;
};

QWidget* flagEditor(Binding& binding) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, &binding,
                     [&binding] { binding.set(!binding.common<bool>().value_or(false)); });
    QObject::connect(&binding, &Binding::changed, box, [box, &binding] {
        const std::optional<bool> flag = binding.common<bool>();
        box->setCheckState(flag ? (*flag ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
    });
    return box;
}

QWidget* choiceEditor(Binding& binding) {
    auto* box = new ChoiceBox;
    box->setPlaceholderText(Text::tr("mixed"));
    for (const Choice& choice : binding.description().choices) {
        box->addItem(translatedLabel(choice.label));
    }
    QObject::connect(box, &QComboBox::activated, &binding, [&binding](int index) { binding.set(index); });
    QObject::connect(&binding, &Binding::changed, box,
                     [box, &binding] { box->setCurrentIndex(binding.common<int>().value_or(-1)); });
    return box;
}

QWidget* colorEditor(Binding& binding) {
    auto* editor = new ColorEditor(binding);
    connectField(editor, binding);
    return editor;
}

QWidget* editorForType(Binding& binding) {
    switch (binding.description().type) {
    case ValueType::Flag:
        return flagEditor(binding);
    case ValueType::Choice:
        return choiceEditor(binding);
    case ValueType::Color:
        return colorEditor(binding);
    case ValueType::Number:
    case ValueType::Integer:
        return numberEditor(binding);
    case ValueType::Line:
        return lineEditor(binding);
    case ValueType::Paragraph:
        return new ParagraphEditor(binding);
    case ValueType::Pair:
        return vectorEditor<Vec2>(binding);
    case ValueType::Vector:
        return vectorEditor<Vec3>(binding);
    }
    Q_UNREACHABLE();
}

} // namespace

QWidget* newEditor(Binding& binding) {
    QWidget* editor = editorForType(binding);
    editor->setObjectName(binding.description().key);
    editor->setAccessibleName(translatedLabel(binding.description().label));
    editor->setAccessibleDescription(translatedLabel(binding.description().help));
    return editor;
}

} // namespace orrery
