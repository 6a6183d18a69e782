% The types of the code that Mercury's compiler generates for tabling. mdd's engine does its own
% tabling, so the procedures of that code are not here.

:- module table_builtin.
:- interface.

:- type ml_trie_node.
:- type ml_answer_block.
:- type ml_proc_table_info.
:- type memo_non_record.
:- type ml_subgoal.
:- type ml_consumer.
:- type ml_generator.

    % How far a call has got, for each kind of table.
:- type loop_status
    --->    loop_inactive ; loop_active.
:- type memo_det_status
    --->    memo_det_inactive ; memo_det_active ; memo_det_succeeded.
:- type memo_semi_status
    --->    memo_semi_inactive ; memo_semi_active ; memo_semi_succeeded ; memo_semi_failed.
:- type memo_non_status
    --->    memo_non_inactive ; memo_non_active ; memo_non_incomplete ; memo_non_complete.
:- type mm_status
    --->    mm_inactive ; mm_active ; mm_complete.

    % Throw a software error with this message.
:- pred table_error(string::in) is erroneous.

:- implementation.

:- use_module require.

:- type ml_trie_node ---> ml_trie_node(c_pointer).
:- type ml_answer_block ---> ml_answer_block(c_pointer).
:- type ml_proc_table_info ---> ml_proc_table_info(c_pointer).
:- type memo_non_record ---> memo_non_record(c_pointer).
:- type ml_subgoal ---> ml_subgoal(c_pointer).
:- type ml_consumer ---> ml_consumer(c_pointer).
:- type ml_generator ---> ml_generator(c_pointer).

table_error(Message) :-
    require.error(Message).
