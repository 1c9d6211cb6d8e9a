import {Directive, forwardRef} from '@angular/core';
import {FormControlDirective, NgControl, NgControlStatus} from '@angular/forms';

// Only a standalone directive can go on a component that is created in code, and Angular's are not.

/** `[formControl]`: it finds the class's accessor and validators, and is the `NgControl` that it injects. */
@Directive({providers: [{provide: NgControl, useExisting: forwardRef(() => ControlDirective)}]})
export class ControlDirective extends FormControlDirective {}

/** Sets classes such as `ng-invalid` and `ng-touched`. */
@Directive()
export class StatusDirective extends NgControlStatus {}
