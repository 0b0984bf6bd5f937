from bourre_rules._cli import main

if __name__ == "__main__":
    main(prog_name="bourre-rules")
