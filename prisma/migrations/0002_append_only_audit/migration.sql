CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The audit trail is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEvent"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

-- Personal details may be erased, but never rewritten.
CREATE TRIGGER erase_only BEFORE UPDATE ON "AuditPersonal"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

CREATE TRIGGER never_shorter BEFORE UPDATE ON "AuditChain"
  FOR EACH ROW WHEN (NEW.length < OLD.length) EXECUTE FUNCTION refuse_audit_change();
